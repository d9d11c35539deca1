"""Replays what the real programs answered, so that the stand-ins cannot drift from them.

The recordings leave out some steps, such as restarts. `*_BEFORE` supplies them, by the record that they precede.
"""

import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

RECORDINGS = Path(__file__).parents[2] / "fixtures" / "recordings"
LOCK = "var/spool/torque/server_priv/server.lock"
USAGE = "var/spool/torque/server_priv/node_usage/node01"

MASKS = [
    (r"\w{3} \w{3} [ \d]\d (\d\d:\d\d:\d\d \d{4}|at \d\d:\d\d)", "DATE"),
    (r"(time|queue_rank) = \d{10,}", r"\1 = EPOCH"),
    (r"net_counter = .*", "net_counter"),
    # A node's status is its MoM's report on the recording machine: load, memory, kernel, sessions.
    (r"(?m)^(\s+status = ).*(\n {17}.*)*", r"\1"),
    (r"(set node \S+ status \+?= .*\n)+", "status\n"),
    (r"<status>.*?</status>", "<status/>"),
    # Whether a running job shows time used depends on when its MoM last reported.
    (r" (00:00:00|       0) R batch", " USED R batch"),
]

# Each is replayed on a fresh install, from its first record up to the next scenario's.
SCENARIOS = [
    ("torque", "6.1.3", "version.qmgr_version"),
    ("torque", "6.1.3", "multi.atomic2.before"),
    ("torque", "6.1.3", "empty.qstat_x"),
    ("torque", "6.1.3", "sigstop.qmgr.PBSAPITIMEOUT_5"),
    ("torque", "6.0.2", "v6.0.2.version"),
    ("torque", "6.1.3", "v6.1.3.leak.qsub_a"),
    ("openpbs", "23.06.06", "version_qstat"),
    ("openpbs", "23.06.06", "sched_dead_list"),
]


def records(product):
    with open(RECORDINGS / f"{product}.jsonl", encoding="utf-8") as stream:
        return [json.loads(line) for line in stream]


def scenario(product, first):
    starts = [start for each, _, start in SCENARIOS if each == product] + [None]
    names = [record["name"] for record in records(product)] + [None]
    return records(product)[names.index(first) : names.index(starts[starts.index(first) + 1])]


def stop(site):
    site.control("stop")


def start(site):
    site.control("start")


def qmgr(*commands):
    return [["qmgr", "-c", command] for command in commands]


def add_gpus_to_layout(site):
    (site.root / USAGE).write_text(next(r for r in records("torque") if r["name"] == "freed.node_usage")["stdout"])


def plant_ghost(site):
    layout = json.loads((site.root / USAGE).read_text())
    ghost = {"cores_only": 0, "cpus": "12-15", "exclusive": 6, "gpus": "1", "jobid": "9999.head", "mem": "0"}
    layout["node"][1]["socket"]["numanodes"][0]["numanode"]["allocations"] = [{"allocation": ghost}]
    (site.root / USAGE).write_text(json.dumps(layout))


def remove_usage(site):
    (site.root / USAGE).unlink()


def terminate(site):
    site.signal(LOCK, signal.SIGTERM)
    site.wait_until(lambda: "Terminating" in site.run("qmgr -c 'list server'"))


def await_exit(site):
    site.wait_until(lambda: not site.is_alive(site.pid(LOCK)))


NO_GPUS = "standin torque no-gpus-in-layout node01"
TORQUE_BEFORE = {
    "tcp_timeout.unset_then_restart": [stop, start],
    "tcp_timeout.after_kill9_restart": [lambda site: site.signal(LOCK, signal.SIGKILL, ends=True), "pbs_server"],
    "string.xml_chars.after_restart": [stop, start],
    "multi.atomic": qmgr("set server default_queue = batch"),
    "operator.set": qmgr("set server operators += bob@head"),
    "print_server.final_after_restart": [stop, start],
    "server_down.qmgr_list": [stop],
    "barehost.qsub": [NO_GPUS],
    "nogpu_layout.qsub": ["qdel 0"],
    "nogpu_layout.qrun_after_restart": [stop, start],
    "gpu_layout.qrun": [stop, add_gpus_to_layout, start],
    "node02.create": ["qdel 2", "qrun 6"],
    "note.offline": qmgr("delete node node02"),
    "sigterm.state_30s_later": [terminate],
    "restart.before": [await_exit, start],
    "ghost.pbsnodes": [stop, plant_ghost, start],
    "rm_under_jobs.pbsnodes": ["qdel 7", stop, remove_usage, start],
    "sigstop.qmgr.PBSAPITIMEOUT_5": [lambda site: site.signal(LOCK, signal.SIGSTOP)],
    "v6.0.2.leak.qsub_a": [NO_GPUS],
    "v6.0.2.repair.rm_live.qrun": [remove_usage],
    "v6.0.2.repair.restart_only.pbsnodes": [stop, start],
    "v6.0.2.repair.online": [await_exit, remove_usage, "pbs_server"],
    "v6.1.3.leak.qsub_a": [NO_GPUS],
}


def submit_as_alice(site):
    for options in ("-N running -l walltime=600", "-h -N held", "-l select=1:ncpus=64 -N toobig"):
        site.run("qsub " + options, STANDIN_USER="alice")


def kill_scheduler(site):
    site.signal("var/spool/pbs/sched_priv/sched.lock", signal.SIGTERM, ends=True)


OPENPBS_BEFORE = {
    "kill_delay_incr_set": qmgr("set queue workq kill_delay = 5"),
    "size_1gb_set": qmgr("unset queue workq resources_default.walltime"),
    "sched_iter_set": qmgr("unset server job_history_duration"),
    "acl_assign_set": qmgr("unset queue workq Priority,kill_delay"),
    "limit_set": qmgr("unset server managers"),
    "wrap_acl_set": qmgr("unset queue workq max_run"),
    "string_long_set": qmgr("unset queue workq acl_users"),
    "user_set": qmgr("unset queue workq Priority"),
    "qstat_jobs": [submit_as_alice],
    "server_down_qstat": [stop],
    "sched_dead_list": [kill_scheduler],
    "qsub_queue_disabled": qmgr("set queue workq enabled = false"),
    "offline_after_restart": ["pbsnodes -o node01", stop, start],
}
BEFORE = {"torque": TORQUE_BEFORE, "openpbs": OPENPBS_BEFORE}


def prepare(site, record):
    steps = BEFORE[site.product].get(record["name"], [])
    if "Unset beforehand" in record["note"]:
        steps = steps + qmgr("un" + record["argv"][2].partition(" =")[0])
    for step in steps:
        step(site) if callable(step) else site.run(step)


def answer(site, record):
    argv, variables = record["argv"], {}
    if argv[0] == "cat":
        return 0, (site.root / argv[1].lstrip("/")).read_text().replace(str(site.root), ""), ""
    user = re.search(r"as (?:user )?(alice|bob)", record["note"])
    if user:
        variables["STANDIN_USER"] = user.group(1)
    return site.call(argv, record["stdin"] or "", **variables)


def answers_at_once(site, chosen):
    """For the clients of a frozen server, which each wait out `env PBSAPITIMEOUT=N`."""
    prepare(site, chosen[0])
    clients = [site.spawn(record["argv"][2:], **dict([record["argv"][1].split("=")])) for record in chosen]
    outputs = [client.communicate(timeout=30) for client in clients]
    return [(client.returncode, out.decode(), err.decode()) for client, (out, err) in zip(clients, outputs)]


def answers_in_turn(site, chosen):
    for record in chosen:
        prepare(site, record)
        yield answer(site, record)


def masked(text):
    for pattern, replacement in MASKS:
        text = re.sub(pattern, replacement, text)
    return text


@pytest.fixture(scope="module")
def replays(install):
    """Runs the scenarios side by side, since one of them only waits."""

    def replay(product, version, first):
        # The recorded pbs.conf is that of a server without a MoM.
        site = install(product, "--version", version, "--role", "server" if product == "openpbs" else "both")
        answers = answers_at_once if first.startswith("sigstop") else answers_in_turn
        return list(answers(site, scenario(product, first)))

    with ThreadPoolExecutor(len(SCENARIOS)) as pool:
        return {first: pool.submit(replay, product, version, first) for product, version, first in SCENARIOS}


@pytest.mark.parametrize(("product", "version", "first"), SCENARIOS)
def test_answers_match_the_recordings(replays, product, version, first):
    chosen, answers = scenario(product, first), replays[first].result()
    assert len(answers) == len(chosen)
    for record, (status, out, err) in zip(chosen, answers):
        assert (status, masked(out), err) == (record["rc"], masked(record["stdout"]), record["stderr"]), record["name"]


@pytest.mark.parametrize("product", sorted(BEFORE))
def test_every_record_and_step_is_used(product):
    replayed = [record for each, _, first in SCENARIOS if each == product for record in scenario(product, first)]
    assert replayed == records(product)
    assert set(BEFORE[product]) <= {record["name"] for record in replayed}
