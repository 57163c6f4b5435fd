"""JSON Schemas of the claim file and the errata file, for editors."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from claimbook.ledger.claims import ClaimFile
from claimbook.ledger.errata import ErrataFile
from claimbook.ledger.parts import Part

MODELS: dict[str, type[Part]] = {"claims": ClaimFile, "errata": ErrataFile}


class _AsEditorsRead(GenerateJsonSchema):
    """We read every value as text, but an editor sees `0.70` as a number, `true` as a boolean and `null` as nothing."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        found = super().str_schema(schema)
        return found if "pattern" in found else found | {"type": ["string", "number", "boolean"]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [*(int(word) for word in schema["expected"] if word.isdecimal()), *schema["expected"]]}

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        found = super().default_schema(schema)
        return {key: value for key, value in found.items() if key != "default" or value}

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"oneOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_text(name: str) -> str:
    schema = MODELS[name].model_json_schema(schema_generator=_AsEditorsRead)
    return json.dumps({"$schema": _AsEditorsRead.schema_dialect} | schema, indent=1) + "\n"
