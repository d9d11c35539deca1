import pytest

from tests.integration.modules import harness
from tests.integration.modules.harness import JOURNAL, MOAB_CFG, entries, ok, refusal, undo

TIMEOUT = {"parameter": "RMCFG", "attributes": {"TIMEOUT": 600}}
INCLUDED = "/opt/moab/etc/site.cfg"


@pytest.fixture
def original(host):
    harness.install(host, "moab")
    return host.read(MOAB_CFG)


def loaded(host):
    return host.run("/opt/moab/bin/mdiag -R -v").stdout.partition("Timeout:")[2].split()[0]


def test_it_picks_the_torque_manager_and_restarts_only_on_request(host, original):
    result = ok(host.module("moab_config", TIMEOUT))
    assert (result["commands"], result["restart_required"], loaded(host)) == (["mdiag -C"], True, "300000.00")
    assert result["notes"] == ["Restart Moab to take this up."]
    assert host.read(MOAB_CFG) == original.replace("TIMEOUT=300", "TIMEOUT=600")
    result = ok(host.module("moab_config", TIMEOUT | {"restart": True}))
    assert (result["commands"], result["restart_required"], loaded(host)) == (["mschedctl -R"], False, "600000.00")
    same = {"parameter": "rmcfg", "attributes": {"timeout": "00:10:00"}, "restart": True}
    assert not ok(host.module("moab_config", same))["changed"]


def test_two_torque_managers_are_listed(host, original):
    host.write(MOAB_CFG, f"{original}RMCFG[second] HOST=other\n")
    assert refusal(host.module("moab_config", TIMEOUT)).endswith("Candidates: torque, second")


def test_bad_input_changes_nothing(host, original):
    for option, args in [
        ("attributes", {"parameter": "RMCFG", "attributes": None}),
        ("attributes", {"parameter": "LOGLEVEL", "attributes": {"A": 1}}),
        ("attributes.TIMEOUT", {"parameter": "RMCFG", "attributes": {"TIMEOUT": "soon"}}),
        ("attributes.HOST", {"parameter": "RMCFG", "attributes": {"HOST": 'a" TYPE="NATIVE'}}),
        ("value", {"parameter": "LOGLEVEL", "value": "3\nADMIN1 alice"}),
        ("index", TIMEOUT | {"index": "troque"}),
    ]:
        assert refusal(host.module("moab_config", args)).startswith(f"{option}: ")
    message = refusal(host.module("moab_config", {"parameter": "RMPOLLINTERVAL", "value": "often"}))
    assert "mdiag -C rejects" in message
    assert host.read(MOAB_CFG) == original


def test_odd_text_stays_one_value(host, original):
    attributes = {"COMMENT": "a;b $(id) c", "MAXPROC[USER:alice]": "8", "TRIGGER": 'atype=exec,action="/bin/x -y"'}
    args = {"parameter": "CLASSCFG", "index": "batch", "attributes": attributes}
    assert ok(host.module("moab_config", args))["after"] == attributes
    line = 'CLASSCFG[batch] COMMENT="a;b $(id) c" MAXPROC[USER:alice]=8 TRIGGER=atype=exec,action="/bin/x -y"\n'
    assert host.read(MOAB_CFG) == original + line


def test_killed_between_two_files(host, original):
    main, included = f"#INCLUDE site.cfg\n{original}", "RMCFG[torque] TIMEOUT=20 PORT=1\n"
    host.write(MOAB_CFG, main)
    host.write(INCLUDED, included)
    args = {"parameter": "RMCFG", "attributes": {"TIMEOUT": None}, **JOURNAL}
    refusal(host.module("moab_config", args, prefix=harness.killed_after_writing(MOAB_CFG)))
    assert ok(host.module("moab_config", args))["after"] == {"TIMEOUT": None}
    assert len(entries(host)) == 1
    undo(host)
    assert (host.read(MOAB_CFG), host.read(INCLUDED)) == (main, included)


def test_a_frozen_moab_gets_an_error_and_a_stopped_one_is_not_started(host, original):
    host.run(["kill", "-STOP", harness.pid_of(host, "moab")])
    assert "answer from" in refusal(host.module("moab_config", TIMEOUT | {"timeout": 1}))
    assert host.read(MOAB_CFG) == original
    host.standin("moab", "stop")
    assert ok(host.module("moab_config", TIMEOUT | {"restart": True}))["commands"] == []
    assert not harness.pid_of(host, "moab")
