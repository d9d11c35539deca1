"""On every fault of the gym, a visit to the suspects names the cause that a visit to all hosts names."""

import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._scope import choice

from lab.gym import auditing, faults
from lab.scenarios import GYMS
from tests.unit.plugins.plugin_utils._scope import large_site

# The server has seen nothing wrong yet. docs/performance.md lists these kinds.
# A new fault belongs here only if the recording of its server points to no node, or to all alike.
NEED_ALL = {
    "gridengine/execd-down",
    "gridengine/execd-port-differs",
    "gridengine/queues-overlap",
    "gridengine/spool-full",
    "gridengine/spool-moved",
    "htcondor/certificate-expired",
    "htcondor/certificate-replaced",
    "htcondor/config-given-away",
    "htcondor/container-runtime-gone",
    "htcondor/execute-read-only",
    "htcondor/hook-hangs",
    "htcondor/jobs-on-one-cpu",
    "htcondor/suspend-always",
    "htcondor/wrapper-without-exec",
    "openpbs/cpu-factor",
    "openpbs/epilogue-sweeps",
    "openpbs/home-not-mounted",
    "openpbs/leaf-name-copied",
    "openpbs/mom-hung",
    "openpbs/mom-path-unexpanded",
    "slurm/cgroup-unusable",
    "slurm/controller-name-wrong",
    "slurm/controller-port-blocked",
    "slurm/include-missing",
    "slurm/key-readable",
    "slurm/munged-down",
    "slurm/plugin-missing",
    "slurm/slurmd-frozen",
    "slurm/uid-differs",
    "torque/account-lost-on-server",
    "torque/login-prints-text",
    "torque/mom-config-writable",
    "torque/mom-down-under-a-job",
    "torque/mom-on-one-cpu",
    "torque/mom-port-taken",
    "torque/no-scheduler",
    "torque/second-address",
    "torque/uid-differs",
    "torque/usecp-missing",
}
FAULTS = [fault for scheduler in GYMS for fault in faults.load(scheduler) if not fault.is_healthy_day]


def name_of(fault):
    return f"{fault.scheduler}/{fault.name}"


@pytest.mark.parametrize("fault", FAULTS, ids=name_of)
def test_suspects_name_the_cause(fault):
    snapshots = large_site.padded(fault, 40)
    search = large_site.scouted(snapshots, large_site.inventory_of(snapshots))
    chosen = choice.for_an_audit(search, {})
    assert len(chosen) < len(snapshots) / 2
    if not is_named(fault, snapshots, chosen):
        assert is_named(fault, snapshots, snapshots) == (name_of(fault) in NEED_ALL)


def is_named(fault, snapshots, hosts):
    scope = {"not_visited": [name for name in snapshots if name not in hosts], "unmatched": []}
    collected = large_site.visit(snapshots, hosts) | {"scope": scope}
    # A copy that shares its model's fault is as good a place to find it.
    hostnames = {name: large_site.MODEL if name.startswith("node1") else name for name in hosts}
    return fault.is_named_in(auditing.judge(collected), hostnames)
