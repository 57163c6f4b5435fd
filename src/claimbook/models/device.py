"""Where networks run, by the one `accelerator` setting."""

import os

import torch

from claimbook.errors import ClaimbookError

# Stages set it from params.yaml. It is a variable of the environment so that worker processes inherit it.
VARIABLE = "CLAIMBOOK_ACCELERATOR"


def device() -> torch.device:
    """`auto`, the default, takes CUDA where there is a GPU. `cuda` insists on one, and `cpu` uses none."""
    wanted = os.environ.get(VARIABLE, "auto")
    if wanted not in ("auto", "cpu", "cuda"):
        raise ClaimbookError(f"the accelerator is {wanted!r}, but must be auto, cpu or cuda.")
    if wanted == "cuda" and not torch.cuda.is_available():
        raise ClaimbookError("the accelerator is cuda, but torch finds no GPU here. Set it to auto or cpu.")
    return torch.device("cuda" if wanted != "cpu" and torch.cuda.is_available() else "cpu")
