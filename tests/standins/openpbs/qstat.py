"""OpenPBS's qstat."""

import sys
import time

from .. import options
from ..host import Exit
from ..pbs import objects, render
from . import dialect

HEADER = (
    "Job id            Name             User              Time Use S Queue\n"
    "----------------  ---------------- ----------------  -------- - -----\n"
)
MANAGERS_ONLY = ("schedselect", "euser", "egroup", "hashname", "queue_rank", "queue_type", "run_version")
USED = {"cpupercent": "0", "cput": "00:00:00", "mem": "0kb", "ncpus": "1", "vmem": "0kb", "walltime": "00:00:00"}


def main(host, arguments):
    dialect.answer_version(host, arguments)
    given, words = options.parse("qstat", arguments, "BQftwx")
    dialect.connect(host, "qstat")
    width = None if "w" in given else 79
    server = host.state["server"][""]
    if "B" in given:
        sys.stdout.write(render.qstat_full(f"Server: {host.name}", objects.show(host, dialect, "server", ""), width))
        return 0
    if "Q" in given:
        for name in words or host.state["queue"]:
            if name not in host.state["queue"]:
                raise Exit(170, f"qstat: Unknown queue {name}\n")
            sys.stdout.write(render.qstat_full(f"Queue: {name}", objects.show(host, dialect, "queue", name), width))
        return 0
    if "x" in given and server.get("job_history_enable") != "True":
        raise Exit(0, "qstat: PBS is not configured to maintain job history \n")

    known, user, manager = host.state["jobs"], host.user, objects.privilege(host)
    wanted = [objects.job_id(host, word) for word in words] or known
    missing = [job_id for job_id in wanted if job_id not in known]
    sees_all = manager or server.get("query_other_jobs") == "True"
    jobs = [(i, known[i]) for i in wanted if i in known and (sees_all or known[i]["owner"] == user)]
    if "f" in given:
        for job_id, job in jobs:
            pairs = _attributes(host.name, job_id, job).items()
            shown = [pair for pair in pairs if pair[1] and (manager or pair[0] not in MANAGERS_ONLY)]
            sys.stdout.write(render.qstat_full(f"Job Id: {job_id}", shown, width))
    elif jobs:
        sys.stdout.write(HEADER + "".join(_row(job_id, job) for job_id, job in jobs))
    sys.stderr.writelines(f"qstat: Unknown Job Id {job_id}\n" for job_id in missing)
    return 153 if missing else 0


def _row(job_id, job):
    used = "00:00:00" if job["state"] == "R" else "0"
    return f"{job_id:17.17} {job['name']:16.16} {job['owner']:17.17} {used:>8} {job['state']} {job['queue']:16}\n"


def _attributes(server, job_id, job):
    """Every attribute in the real order. Those that do not apply are false."""
    name, owner, running, held = job["name"], job["owner"], job["state"] == "R", job["state"] == "H"
    number, when, home = job_id.partition(".")[0], time.ctime(job["time"]), "/home/" + job["owner"]
    select = job.get("select", "1:ncpus=1")
    vnode = running and f"({job['node']}:ncpus={job['cores']})"
    return {
        "Job_Name": name,
        "Job_Owner": f"{owner}@{server}",
        **({"resources_used." + key: value for key, value in USED.items()} if running else {}),
        "job_state": job["state"],
        "queue": job["queue"],
        "server": server,
        "Checkpoint": "u",
        "ctime": when,
        "Error_Path": f"{server}:{home}/{name}.e{number}",
        "exec_host": running and f"{job['node']}/{job['slot']}",
        "exec_vnode": vnode,
        "Hold_Types": "u" if held else "n",
        "Join_Path": "n",
        "Keep_Files": "n",
        "Mail_Points": "a",
        "mtime": when,
        "Output_Path": f"{server}:{home}/{name}.o{number}",
        "Priority": "0",
        "qtime": when,
        "Rerunable": "True",
        "Resource_List.ncpus": str(job["cores"]),
        "Resource_List.nodect": "1",
        "Resource_List.place": "free" if "select" in job else "pack",
        "Resource_List.select": select,
        "Resource_List.walltime": job.get("walltime"),
        "schedselect": select,
        "stime": running and when,
        "session_id": running and "1979",
        "jobdir": running and home,
        "substate": "42" if running else "20" if held else "10",
        "Variable_List": f"PBS_O_HOME={home},PBS_O_LOGNAME={owner},PBS_O_PATH=/opt/pbs/bin:/opt/pbs/sbin:/usr/bin:/bin,"
        f"PBS_O_SHELL=/bin/bash,PBS_O_WORKDIR={home},PBS_O_SYSTEM=Linux,PBS_O_QUEUE={job['queue']},PBS_O_HOST={server}",
        "euser": owner,
        "egroup": owner,
        "hashname": running and job_id,
        "queue_rank": f"{job['time']}{int(number) % 1000000:06d}",
        "queue_type": "E",
        "comment": f"Job run at {when[:10]} at {when[11:16]} on {vnode}" if running else job.get("comment"),
        "etime": not held and when,
        "run_count": running and "1",
        "Submit_arguments": job.get("arguments"),
        "project": "_pbs_project_default",
        "run_version": running and "1",
        "Submit_Host": server,
    }
