"""What a paper's YAML files are made of, and how one is read."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field

from claimbook.errors import ClaimbookError
from claimbook.pipeline.validation import validated

Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9.-]*$")]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


Whole = TypeVar("Whole", bound=Part)


class _TextLoader(yaml.CBaseLoader):
    """Reads every value as text, so that 0.70 and section 4.10 keep their printed digits."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.MarkedYAMLError(problem="a key stands twice in the mapping", problem_mark=node.start_mark)
        return mapping


def read_as(model: type[Whole], path: Path) -> Whole:
    try:
        with path.open("rb") as file:
            content = yaml.load(file, _TextLoader)
    except yaml.YAMLError as error:
        raise ClaimbookError(f"{path} is not valid YAML: {error}") from error
    return validated(model, content, path)
