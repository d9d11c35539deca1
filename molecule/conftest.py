"""Fixtures for the tests of every scenario."""

import json
import os
from collections.abc import Callable
from pathlib import Path

import pytest
import testinfra
from testinfra.host import Host

from lab import inventory, playbook, podman
from lab.scenarios import SCENARIOS, Scenario


@pytest.fixture(scope="session")
def scenario() -> Scenario:
    return SCENARIOS[os.environ["MOLECULE_SCENARIO_NAME"]]


@pytest.fixture(scope="session")
def on() -> Callable[..., Host]:
    """`on("sge-head")` or `on("sge-head", "alice")`: testinfra's view of an inventory host."""

    def connect(host: str, user: str = "root") -> Host:
        # Testinfra's Ansible backend is slower, and strips the last newline from a file's content.
        return testinfra.get_host(f"podman://{user}@{podman.container(host)}")

    return connect


@pytest.fixture(scope="session")
def ansible_playbook(scenario: Scenario, tmp_path_factory: pytest.TempPathFactory) -> Callable[..., playbook.Run]:
    """`ansible_playbook("playbooks/audit.yml", "--check")`: a run on this scenario, with a report folder of its own."""

    def run(name: str | Path, *arguments: str) -> playbook.Run:
        return playbook.run(inventory.of_scenarios([scenario]), tmp_path_factory.mktemp("run"), name, *arguments)

    return run


@pytest.fixture(scope="session")
def ephemeral() -> Path:
    """A folder that lasts through the scenario's steps."""
    return Path(os.environ["MOLECULE_EPHEMERAL_DIRECTORY"])


@pytest.fixture(scope="session")
def fingerprint(scenario: Scenario, on: Callable[..., Host]) -> Callable[[], dict[str, str]]:
    """Every host's configuration files with their owners and modes."""
    script = (
        "cd /; for top in etc opt/moab/etc var/spool/*/mom_priv var/spool/torque/server_priv var/lib/gridengine; do "
        "find $top -type f ! -name 'schedule*' ! -name accounting ! -name 'schedd_runlog' -printf '%p %u %m ' "
        "-exec cksum {} ';'; done 2>/dev/null | sort; find var/lib/gridengine -name schedule -type l; "
        "qconf -ssconf; true"
    )
    return lambda: {host.name: on(host.name).check_output(script) for host in scenario.hosts}


@pytest.fixture(scope="session")
def sick_fingerprint(ephemeral: Path) -> dict[str, str]:
    return json.loads((ephemeral / "sick.json").read_text())


@pytest.fixture(scope="session")
def sick_audit(ansible_playbook, fingerprint, ephemeral: Path) -> playbook.Run:
    """The audit of the sick lab, which must leave it as it was."""
    before = fingerprint()
    (ephemeral / "sick.json").write_text(json.dumps(before))
    run = ansible_playbook("playbooks/audit.yml")
    assert run.rc == 0, run.stdout
    assert "changed=1" not in run.stdout
    assert fingerprint() == before
    return run


@pytest.fixture(scope="session")
def final_report(ephemeral: Path):
    """What the idempotence step's remediation found."""
    return json.loads((ephemeral / "report" / "report.json").read_text())
