"""`params.yaml`: the settings, then each scale's parameters by study."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict
from ruamel.yaml import YAML, YAMLError

from claimbook.errors import ClaimbookError
from claimbook.pipeline.validation import Model, validated

PARAMS = Path("params.yaml")


class Section(BaseModel):
    """A group of parameters. Stages get the values as written, so nothing is coerced and nothing has a default."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Settings(Section):
    scale: Literal["quick", "paper"]
    data: Literal["sample", "full"]
    accelerator: Literal["auto", "cpu", "cuda"] = "auto"
    quick: dict[str, Any]
    paper: dict[str, Any]

    def study(self, key: str, model: type[Model]) -> Model:
        """One study's parameters at the present scale."""
        return validated(model, getattr(self, self.scale).get(key), PARAMS, under=(self.scale, key))


def read_settings() -> Settings:
    if not PARAMS.is_file():
        raise ClaimbookError(f"there is no {PARAMS} here. Run the command in the project's top folder.")
    return validated(Settings, _content(), PARAMS)


def settings_if_any() -> Settings | None:
    """None in a project that has only adopted the ledger. Its `params.yaml`, if it has one, is its own affair."""
    content = _content() if PARAMS.is_file() else None
    ours = isinstance(content, dict) and content.keys() >= {"scale", "quick", "paper"}
    return validated(Settings, content, PARAMS) if ours else None


def _content() -> Any:
    try:
        return YAML(typ="safe").load(PARAMS)  # DVC's own parser, so that both read the same values
    except YAMLError as error:
        raise ClaimbookError(f"{PARAMS} is not valid YAML: {error}") from error
