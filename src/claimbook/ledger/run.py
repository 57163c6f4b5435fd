"""What the ledger needs to know of a run of the pipeline, be it this folder's or a recorded one."""

from collections.abc import Iterable
from typing import Any, Protocol


class Run(Protocol):
    scale: str  # empty, like `data`, in a project without these settings
    data: str

    def place(self, results: str) -> str:
        """Where this run keeps what the pipeline writes to the path `results`."""

    def stages_under(self, *places: str) -> list[str]:
        """The stages behind some folders or files. It raises `StaleResults` unless all can be trusted."""

    def behind(self, files: Iterable[str]) -> list[str]:
        """The stages that some files rest on, each after those that it needs. A file of no stage is an error."""

    def params(self, stage: str) -> dict[str, Any]:
        """The parameters that a stage read, by their dotted names."""

    def caveats(self, stage: str) -> list[str]:
        """What a reader should know about a stage's results, in sentences."""
