import json
from pathlib import Path

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._moab import config, editing, summary

RECORDED = Path(__file__).parents[4] / "fixtures" / "maui" / "maui_parser_cases.jsonl"
CASES = [json.loads(line) for line in RECORDED.read_text().splitlines()]
FORMS = {
    "as recorded": lambda text: text,
    "crlf": lambda text: text.replace("\r\n", "\n").replace("\n", "\r\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "blank lines": lambda text: "\n\n" + text + "\n\n",
}


def load(text, name="moab.cfg", included=None):
    return config.load(f"/m/{name}", {f"/m/{name}": text, "/m/inc.cfg": included}.get)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_it_agrees_with_mauis_parser(case, form):
    loaded = load(FORMS[form](case["maui_cfg"]), "maui.cfg", case.get("inc.cfg"))
    timeouts = {
        name: summary.timeout_seconds(loaded, loaded.attribute("RMCFG", name, "TIMEOUT"))
        for name in loaded.indexes("RMCFG")
    }
    assert timeouts == {manager["rm"]: manager["timeout"] for manager in case["result"]}
    assert loaded.torque_managers() == [manager["rm"] for manager in case["result"] if manager["type"] == "PBS"]


@pytest.mark.parametrize(
    ("word", "value"),
    [
        ("A='SPEED + 2*LOAD'", "SPEED + 2*LOAD"),
        ('A="one two"', "one two"),
        ('A=type=exec,action="/bin/x -y"', 'type=exec,action="/bin/x -y"'),
        ("A=it's", "it's"),
    ],
)
def test_quoted_values(word, value):
    loaded = load(f"NODECFG[n] {word} B=it's\n")
    assert [loaded.attribute("NODECFG", "n", name) for name in "AB"] == [value, "it's"]


@pytest.mark.parametrize(
    ("text", "value", "edited"),
    [
        ("RMCFG[a] X='1 + 2' Y=1\n", "3 + 4", "RMCFG[a] X='3 + 4' Y=1\n"),
        ("RMCFG[a] X='1 + 2' Y=1\n", None, "RMCFG[a] Y=1\n"),
        ("RMCFG[a] X=1\nRMCFG[a]\tX=2 # why\n", "3", "RMCFG[a] X=1\nRMCFG[a]\tX=3 # why\n"),
        ("RMCFG[a] Y=1 \\\n  X=2\n", None, "RMCFG[a] Y=1\n"),
        ("RMCFG[a] Y=1\r\nRMCFG[a] X=2 # why\r\n", None, "RMCFG[a] Y=1\r\n# why\r\n"),
        ("RMCFG[a] Y=1\nRMCFG[a] X=2 #INCLUDE inc.cfg\n", None, "RMCFG[a] Y=1\n"),
        ("RMCFG[a] X=1\n", None, "RMCFG[a] TYPE=PBS\n"),
        ("LOGLEVEL 3 \\", "1", "LOGLEVEL 3 \\\n\nRMCFG[a] X=1"),
    ],
)
def test_editing_an_attribute(text, value, edited):
    assert editing.with_attribute(load(text), "RMCFG", "a", "X", value).texts == {"/m/moab.cfg": edited}


def test_the_included_occurrence_is_the_one_edited():
    main = "#INCLUDE inc.cfg\nLOGLEVEL 1\n"
    edited = editing.with_value(load(main, included="LOGLEVEL 2\n"), "LOGLEVEL", None, "3")
    assert edited.texts == {"/m/moab.cfg": main, "/m/inc.cfg": "LOGLEVEL 3\n"}
