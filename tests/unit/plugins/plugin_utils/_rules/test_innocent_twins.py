"""Recordings of real faults, each changed into a situation that looks alike and is not that fault."""

import pytest

from lab.gym import auditing, faults


def said(name, change):
    scheduler, _, pattern = name.partition("/")
    (fault,) = faults.load(scheduler, [pattern])
    sick = auditing.recorded(fault)["sick"]
    snapshots = {one["system"]["hostname"].partition(".")[0]: one for one in sick["snapshots"].values()}
    change(snapshots, {name: one["schedulers"][scheduler] for name, one in snapshots.items()})
    return " ".join(f"{one['title']} {one['cause']}" for one in faults.alarms(auditing.judge(sick)))


def the_manager_is_a_standby(snapshots, sections):
    for name in ("submit01", "node01"):
        sections[name]["servers"] = ["main.example.org", "cm.example.org"]


def the_user_left_days_ago(snapshots, sections):
    sections["head"]["history"]["value"]["last_ran_by_user"]["alice"] -= 3 * 86400


def another_daemon_waits(snapshots, sections):
    waits = snapshots["submit01"]["system"]["daemon_waits"]
    waits["condor_master"] = waits.pop("condor_schedd")


def the_schedd_answers_late(snapshots, sections):
    sections["submit01"]["jobs"] = {"status": "ok", "source": "condor_q", "value": {"hits": {}}, "seconds": 9}


def the_mom_is_down_too(snapshots, sections):
    for alike in sections["head"]["capacity"]["value"]["nodes"]:
        alike["shown_state"] = alike["shown_state"].replace("Stale", "state-unknown,down,Stale")


def the_hosts_have_their_own_range(snapshots, sections):
    own = {"name": "gid_range", "value": "65400-65500", "nodes": ["node01", "node02"]}
    sections["head"]["hosts"]["value"]["overrides"].append(own)


def the_line_came_long_after_the_jobs(snapshots, sections):
    for line in sections["node01"]["new_lines"]["value"]:
        line["first"] += 400


def the_user_has_bound_the_jobs(snapshots, sections):
    sections["node01"]["site_settings"]["value"] = []


def nodes_may_not_submit(snapshots, sections):
    del sections["head"]["server"]["value"]["allow_node_submit"]


def the_scheduler_has_its_own_host(snapshots, sections):
    sections["head"]["scheds"]["value"]["default"]["sched_host"] = "sched.example.org"


@pytest.mark.parametrize(
    ("name", "words", "change"),
    [
        ("htcondor/manager-log-folder", "does not run on the central manager", the_manager_is_a_standby),
        ("torque/account-lost-on-server", "alice does not exist here", the_user_left_days_ago),
        ("htcondor/event-log-slow-share", "waits for a slow file system", another_daemon_waits),
        ("htcondor/event-log-slow-share", "waits for a slow file system", the_schedd_answers_late),
        ("openpbs/stale-vnodes", "its MoM answers", the_mom_is_down_too),
        ("gridengine/gid-range-in-use", "inside gid_range", the_hosts_have_their_own_range),
        ("gridengine/job-is-first-task", "last jobs of several users", the_line_came_long_after_the_jobs),
        ("htcondor/jobs-on-one-cpu", "bound to the same CPUs", the_user_has_bound_the_jobs),
        ("torque/no-trqauthd-on-nodes", "trqauthd is not running", nodes_may_not_submit),
        ("openpbs/scheduler-switched-off", "PBS_START_SCHED", the_scheduler_has_its_own_host),
    ],
    ids=lambda value: getattr(value, "__name__", None),
)
def test_the_warning_goes(name, words, change):
    assert words in said(name, lambda snapshots, sections: None)
    assert words not in said(name, change)
