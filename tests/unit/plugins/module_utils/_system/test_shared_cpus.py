"""When busy processes count as crowded onto the same CPUs."""

import os

import pytest
from ansible_collections.hpcops.triage.plugins.module_utils._system import shared_cpus

ALICE, BOB, ALL = 61001, 61002, 0b1111


@pytest.fixture(autouse=True)
def four_cpus(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 4)


def crowding(*busy):
    return shared_cpus.crowding([shared_cpus.Busy(*one) for one in busy])


def test_two_jobs_on_one_cpu_beside_idle_ones_count():
    assert crowding((ALICE, "7", 1), (BOB, "8", 1)) == {"processes": 2, "users": 2, "cpus": 1, "idle": 3}


@pytest.mark.parametrize(
    "busy",
    [
        [(ALICE, "7", 1), (BOB, "8", 2)],
        [(ALICE, "7", 1), (ALICE, "7", 1)],
        [(ALICE, "7", 1), (0, "0", 1)],
        [(ALICE, str(job), ALL) for job in range(16)],
        [(ALICE, "7", 1), (BOB, "8", 1), (BOB, "9", 0b1110, False)],
    ],
    ids=["own CPUs", "one job", "a kernel thread", "not bound", "no CPU to spare"],
)
def test_these_do_not(busy):
    assert crowding(*busy) == {}
