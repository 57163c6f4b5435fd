"""The packages that only the methods need, which the core install leaves out."""

from claimbook.errors import ClaimbookError

METHODS = tuple(f"claimbook/{name}/" for name in ("attack", "counterfactual", "evaluate", "explain", "models"))
MOST_NAMED = 3


def missing_methods() -> list[str]:
    """The distributions of the extra `methods` that are not installed."""
    from importlib import metadata

    from packaging.requirements import Requirement

    own = next(iter(metadata.distributions(name="claimbook")), None)
    required = map(Requirement, own.requires or () if own else ())
    extra = [found.name for found in required if found.marker and found.marker.evaluate({"extra": "methods"})]
    return [name for name in extra if not any(True for _ in metadata.distributions(name=name))]


def require_methods(needed_by: str) -> None:
    if missing := missing_methods():
        named = ", ".join(missing[:MOST_NAMED]) + (" and more" if missing[MOST_NAMED:] else "")
        raise ClaimbookError(
            f"{needed_by} needs claimbook's extra `methods`, which is not installed (missing: {named}). "
            'Install claimbook again with it, as in pip install "claimbook[methods] @ URL" or "./WHEEL[methods]"'
        )
