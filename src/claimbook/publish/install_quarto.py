"""`python -m claimbook.publish.install_quarto`: install Quarto from conda-forge into this virtual environment.

Quarto goes to `<venv>/quarto`, and its launcher to `<venv>/bin/quarto`. The launcher is written last, so it exists
only when the installation is whole.
"""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import rattler
from rattler.exceptions import GatewayError, InstallerError, SolverError

VERSION = "1.9.38"

# The packages' own activation scripts cannot be sourced: they leave paths unquoted, and point QUARTO_DENO_DOM at a
# folder of the machine that built them.
LAUNCHER = """\
#!/bin/sh
# Written by claimbook.publish.install_quarto.
venv=$(CDPATH= cd -- "$(dirname -- "$0")/.." && pwd) || exit
prefix="$venv/quarto"

export QUARTO_CONDA_PREFIX="$prefix"
export QUARTO_SHARE_PATH="$prefix/share/quarto"
export QUARTO_DENO="$prefix/bin/deno"
export QUARTO_DENO_DOM="$prefix/lib/deno_dom.{library_suffix}"
export QUARTO_PANDOC="$prefix/bin/pandoc"
export QUARTO_ESBUILD="$prefix/bin/esbuild"
export QUARTO_TYPST="$prefix/bin/typst"
export QUARTO_DART_SASS="$prefix/bin/sass"

# Pages and render scripts run in this environment, even if it is not activated or the user has a python3 kernel.
export QUARTO_PYTHON="$venv/bin/python"
export JUPYTER_PATH="$venv/share/jupyter${{JUPYTER_PATH:+:$JUPYTER_PATH}}"
export PATH="$venv/bin:$PATH"

exec "$prefix/bin/quarto" "$@"
"""


async def download(prefix: Path) -> None:
    """Put Quarto and the programs that it calls in `prefix`."""
    records = await rattler.solve(
        ["conda-forge"], [f"quarto =={VERSION}"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=sys.stderr.isatty())


def main() -> None:
    if sys.prefix == sys.base_prefix:
        sys.exit("Quarto is installed into a virtual environment: run this with .venv/bin/python.")
    prefix = Path(sys.prefix, "quarto")
    launcher = Path(sys.prefix, "bin", "quarto")

    # Start from nothing, since an interrupted run may have left half a package. Downloads are cached elsewhere.
    launcher.unlink(missing_ok=True)
    if prefix.exists():
        shutil.rmtree(prefix)
    try:
        asyncio.run(download(prefix))
    except SolverError as error:
        sys.exit(f"conda-forge has no Quarto {VERSION} for this system: {error}")
    except (GatewayError, InstallerError) as error:
        cause = " ".join(str(error).split())
        sys.exit(
            f"Could not install Quarto {VERSION} from conda-forge ({cause}). "
            "Check the network connection and the free disk space, then run `make setup` again."
        )

    draft = launcher.with_suffix(".partial")
    draft.write_text(LAUNCHER.format(library_suffix="dylib" if sys.platform == "darwin" else "so"))
    draft.chmod(0o755)
    # `quarto --version` only prints a file; this starts Deno and Pandoc.
    trial = subprocess.run([draft, "pandoc", "--version"], capture_output=True, text=True)
    if trial.returncode:
        sys.exit(f"Quarto {VERSION} was downloaded, but does not run on this system: {trial.stderr.strip()}")
    draft.replace(launcher)
    print(f"Installed Quarto {VERSION} as {launcher}")


if __name__ == "__main__":
    main()
