"""The JSON Schemas say what the loaders do."""

import json

import jsonschema
import pytest
import yaml

from preflight.engine import candidates, catalogue, examples, requires, rule, settings, symptoms
from tests.support.lab import REPOSITORY

RULE, SETTINGS = (
    json.loads((REPOSITORY / f"preflight/schemas/{name}.schema.json").read_text()) for name in ("rule", "settings")
)


@pytest.mark.parametrize(
    ("schema", "keys"),
    [
        (RULE, rule.KEYS),
        (RULE["$defs"]["verdict"], rule.VERDICT_KEYS),
        (RULE["$defs"]["fix"]["anyOf"][1], rule.FIX_KEYS),
        (RULE["$defs"]["remedy"], candidates.KEYS),
        (RULE["properties"]["examples"], examples.GROUPS),
        (RULE["$defs"]["fires"], examples.KEYS),
        (RULE["$defs"]["symptom"]["anyOf"][1], symptoms.KEYS),
        (SETTINGS, settings.KEYS),
        (SETTINGS["$defs"]["requirement"], requires.KEYS),
        (SETTINGS["$defs"]["ignore"]["anyOf"][1], settings.IGNORE_KEYS),
    ],
)
def test_same_keys(schema, keys):
    assert set(schema["properties"]) == set(keys)
    assert schema["additionalProperties"] is False


def test_the_shipped_rules_are_valid():
    validator = jsonschema.Draft202012Validator(RULE)
    for each in catalogue.shipped():
        with open(each.path, encoding="utf-8") as file:
            assert [error.message for error in validator.iter_errors(yaml.safe_load(file))] == [], each.id
    assert not validator.is_valid({"summary": "s", "message": "m", "severity": "fatal"})


def test_the_settings_in_the_manual_are_valid(tmp_path):
    text = (REPOSITORY / "docs/settings.md").read_text().split("```yaml\n")[1].split("```")[0]
    jsonschema.validate(yaml.safe_load(text), SETTINGS)
    (tmp_path / "preflight.yaml").write_text(text)
    (tmp_path / "preflight-rules").mkdir()
    read = settings.find(str(tmp_path))
    assert {*read.severity, *(each.rule for each in read.ignore)} <= set(catalogue.load())
