"""Check a document against one of the collection's JSON Schemas."""

import functools
import json
from pathlib import Path

from jsonschema import Draft202012Validator

SCHEMAS = Path(__file__).parents[1] / "schemas"
SAMPLES = Path(__file__).parent / "fixtures" / "formats"


def schema(name):
    return json.loads((SCHEMAS / f"{name}.schema.json").read_text())


def validate(name, document):
    """`name` is report, snapshots or journal. The document is checked as it would be stored."""
    _validator(name).validate(json.loads(json.dumps(document)))


def sample(name, version="v1"):
    return json.loads((SAMPLES / version / f"{name}.json").read_text())


@functools.lru_cache(maxsize=None)
def _validator(name):
    Draft202012Validator.check_schema(schema(name))
    return Draft202012Validator(schema(name))
