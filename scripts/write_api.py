"""Write docs/api.md from the source's signatures and docstrings. Nothing is imported, so it needs no extra."""

import ast
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
SECTIONS = {
    "Stages": ["pipeline/stage.py", "pipeline/settings.py", "errors.py", "seeds.py"],
    "The ledger": ["ledger/paper.py:Paper", "ledger/entries.py", "review/check.py:faults"],
    "Pages": ["publish/page.py:open_paper,PaperPages", "publish/site.py"],
    "Your own data": [f"data/own/{name}.py" for name in ("table", "options", "folder", "copies", "split", "encoder")],
    "Models": ["data/dataset.py", "models/predictor.py", "models/estimator.py"],
    "Explanations": ["explain/*.py"],
    "Counterfactuals": ["counterfactual/*.py"],
    "Attacks": ["attack/*.py"],
    "Measures of quality": ["evaluate/*.py"],
}
HEAD = """\
# API reference

`python scripts/write_api.py` writes this page from the source. Import each name from the module above it. The sections
from [your own data](#your-own-data) onwards need the extra `methods`."""

Function = ast.FunctionDef


def _summary(node: ast.Module | ast.ClassDef | Function) -> str:
    return " ".join((ast.get_docstring(node) or "").partition("\n\n")[0].split())


def _call(function: Function, name: str) -> str:
    """Its parameters with their defaults, and what it gives."""
    if any("property" in ast.unparse(decorator) for decorator in function.decorator_list):
        return name
    arguments = function.args
    arguments.args = [argument for argument in arguments.args if argument.arg not in ("self", "cls")]
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    gives = ast.unparse(function.returns) if function.returns else "None"
    return f"{name}({ast.unparse(arguments)})" + ("" if gives == "None" else f" -> {gives}")


def _item(code: str, summary: str, indent: str = "") -> str:
    return f"{indent}- `{code}`" + (f": {summary}" if summary else "")


def _items(node: ast.ClassDef | Function) -> Iterator[str]:
    if isinstance(node, Function):
        yield _item(_call(node, node.name), _summary(node))
        return
    methods = {member.name: member for member in node.body if isinstance(member, Function)}
    fields = [ast.unparse(member.target) for member in node.body if isinstance(member, ast.AnnAssign)]
    fields = [field for field in fields if not field.startswith("_")]
    made = _call(methods["__init__"], node.name) if "__init__" in methods else f"{node.name}({', '.join(fields)})"
    yield _item(f"class {made.removesuffix('()')}", _summary(node))
    for name, method in methods.items():
        if not name.startswith("_") and _summary(method):
            yield _item(_call(method, name), _summary(method), "  ")


def reference() -> str:
    blocks = [HEAD]
    for title, patterns in SECTIONS.items():
        blocks.append(f"## {title}")
        for pattern, _, only in (entry.partition(":") for entry in patterns):
            if not (files := sorted((ROOT / "src/claimbook").glob(pattern))):
                raise SystemExit(f"There is no src/claimbook/{pattern}.")
            for file in files:
                module = ast.parse(file.read_bytes())
                public = [node for node in module.body if isinstance(node, ast.ClassDef | Function)]
                public = [node for node in public if (node.name in only.split(",") if only else node.name[0] != "_")]
                if public:
                    name = ".".join(file.relative_to(ROOT / "src").with_suffix("").parts)
                    blocks += [f"### `{name}`", _summary(module), "\n".join(i for n in public for i in _items(n))]
    return "\n\n".join(filter(None, blocks)) + "\n"


if __name__ == "__main__":
    (ROOT / "docs/api.md").write_text(reference(), encoding="utf-8")
