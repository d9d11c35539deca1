"""`standin torque ...`"""

import time

from ..host import Exit
from ..pbs import objects
from . import files, jobs, site, usage

# How many seconds ago each logged failure happened.
AGES = (40, 30, 20, 10)


def declare(command):
    command(leak).add_argument("node")
    command(no_gpus_in_layout).add_argument("node")
    command(end_of_file)
    command(fail_next_start)


def _node(host, name):
    if name not in host.state["node"]:
        raise Exit(2, f"standin: no node {name}\n")
    return host.state["node"][name]


def leak(host, node):
    """leave a stale allocation on NODE, and print the id of a queued job that it blocks"""
    for numa in reversed(_node(host, node)["_numa"]):
        free = [core for core in numa["cores"] if core not in numa["busy"]][-5:]
        if len(free) >= 3:
            break
    else:
        raise Exit(2, f"standin: {node} needs three free cores on one socket\n")
    finished = [objects.job_id(host, str(jobs.add(host, "alice", "1", state="C"))) for _ in range(2)]
    for job_id in finished:
        host.state["jobs"][job_id]["exec_host"] = f"{node}/0"
    # As recorded: the file names two cores of the first job, while the server counts one of the second.
    numa["records"].append({"jobid": finished[0], "cpus": free[:2], "gpus": [], "exclusive": 0})
    numa["busy"].append(free[2])
    usage.save(host, node)
    blocked = objects.job_id(host, str(jobs.add(host, "alice", f"{node}:ppn=24")))
    for age in AGES:
        jobs.log_placement_failure(host, blocked, f"{node}:ppn=24", time.time() - age)
    files.save_serverdb(host)
    print(blocked)


def no_gpus_in_layout(host, node):
    """make NODE's MoM report a layout without its GPUs"""
    _node(host, node)["_reports_gpus"] = False
    for numa in _node(host, node)["_numa"]:
        numa["gpus"] = []
    usage.save(host, node)
    for age in AGES:
        jobs.log_placement_failure(host, f"3199013.{host.name}", f"{node}:ppn=24:gpus=2", time.time() - age)


def end_of_file(host):
    """set tcp_timeout to 6, and log the timeouts that follow"""
    host.state["server"][""]["tcp_timeout"] = host.state["active_timeout"] = "6"
    lines = objects.audit_lines(host, "set", [("tcp_timeout", "=", "6")])
    files.log(host, *("04;Svr;PBS_Server;" + line for line in lines), when=time.time() - 60)
    for index, age in enumerate(AGES, 10):
        jobs.log_timeout(host, f"6541378[{index}].{host.name}", time.time() - age)
    files.save_serverdb(host)


def fail_next_start(host):
    """make the next pbs_server, and only that one, exit 1"""
    host.state["fail_next_start"] = True


def populate(host, node_count, job_count):
    """grow to --nodes nodes, and add --jobs one-core jobs that run where there is room"""
    known = host.state["node"]
    for number in range(1, node_count + 1):
        if len(known) < node_count:
            known.setdefault(f"node{number:04d}", site.stock_node())
    idle = [name for name, node in known.items() if not node["_jobs"] and not node.get("state")]
    for index in range(job_count):
        job_id = objects.job_id(host, str(jobs.add(host, "alice", "1")))
        if index < 24 * len(idle):
            jobs.start(host, job_id, idle[index % len(idle)], [index // len(idle)], [(1, 0)])
    for name in idle[:job_count]:
        usage.save(host, name)
    files.save_nodes(host)
    files.save_serverdb(host)
