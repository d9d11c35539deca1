"""Fixtures for the tests of every scenario."""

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
