"""How Torque's clients and server differ from OpenPBS's: messages, layouts and quirks."""

import os
import time

from ..host import Exit
from ..pbs import objects, render
from ..pbs.values import Rejected
from . import files, schema, usage

SCHEMA, RESOURCES = schema.SCHEMA, schema.RESOURCES
RESTORED = {}
MAX_SERVERS = 9
ILLEGAL_STATUS = SYNTAX_STATUS = 2
SYNTAX_ERROR = "Syntax error - cannot locate attribute"
NO_ATTRIBUTE = "Syntax error - attribute required for operation"
JOINS_QUOTES = ASCII_ONLY = False
DURATION_FIELDS = 4
LISTS_EVERYTHING = ("node",)
ERRORS = {
    "bad_value": "Illegal attribute or resource value for {attribute}",
    "bad_resource_value": "Illegal attribute or resource value for {attribute}",
    "unknown_resource": "Unknown resource type  {attribute}",
    "undefined": "Undefined attribute  {attribute}",
    "read_only": "Cannot set attribute, read only or insufficient permission  {attribute}",
    "duplicate": "Duplicate entry in list  {attribute}",
    "internal": "PBS server internal error {attribute}",
    "bad_host": "Access from host not allowed, or unknown host",
    "unauthorised": "Unauthorized Request  MSG=error in permissions (PERM_OPorMGR)",
    "unknown_queue": "Unknown queue",
    "unknown_node": "Unknown node ",
    "cannot_locate_queue": "Unknown queue MSG=cannot locate queue {name}",
    "cannot_locate_node": "Unknown node  MSG=cannot locate specified node",
    "queue_exists": "Queue already exists",
    "node_exists": "Node name already exists",
    "no_nodes": "Server has no node list",
}


def answer_version(host, arguments):
    if arguments[:1] == ["--version"]:
        print(f"Version: {host.state['version']}\nCommit: ")
        raise Exit(0)


def connect(host, program, server_status=False):
    """Return if the server answers. A frozen one is waited for as long as the real clients wait."""
    limit = os.environ.get("PBSAPITIMEOUT", "")
    limit = int(limit) if limit.isdigit() and int(limit) else 300
    # Short and default limits were tried three times, and 5 s once.
    retried = limit < 5 or limit >= 300
    answer = host.await_answer("pbs_server", limit * 3 if retried else limit)
    if answer == "up" and not host.state["stopping"]:
        return
    name = host.name
    lead = f"Unable to communicate with {name}(127.0.1.1)\n"
    if answer != "frozen":
        code, reason = 111, "Connection refused"
        lead = f"\n{lead}Cannot connect to specified server host '{name}'.\n" * (3 if program == "qstat" else 1)
    elif retried:
        code, reason = 15085, "Time out"
        lead = f"pbs_connect couldn't read the size of information from trqauthd\n\n{lead}Communication failure.\n"
    else:
        code, reason = 15096, "Unable to get connection to socket"
    if program == "qmgr":
        raise Exit(3, f"{lead}qmgr: cannot connect to server  (errno={code}) {reason}\n")
    if program == "pbsnodes":
        raise Exit(1, f"{lead}pbsnodes: cannot connect to server {name}, error={code} ({reason})\n")
    text = f"{lead}{program}: cannot connect to server {name} (errno={code}) {reason}\n"
    if server_status:
        code, reason = -code, f"Unknown error -{code}"
    raise Exit(code % 256, text + (f"qstat: Error ({code} - {reason}) \n" if program == "qstat" else ""))


def unknown_hosts(names):
    text = (
        "Can not resolve name for server {0}. (rc = -1 - )\nCannot resolve specified server host '{0}'.\n"
        "qmgr: cannot connect to server {0} (errno=15010) Access from host not allowed, or unknown host\n"
    )
    return Exit(2, "".join(text.format(name) for name in names))


def refusal(verb, name, error):
    return 2, f"qmgr obj={name} svr=default: {ERRORS[error.reason].format(name=name, attribute=error.attribute)}\n"


def fold(name):
    return name


def is_attribute(kind, word):
    return word.partition(".")[0] in SCHEMA[kind]


def boolean(text):
    if text.lower() not in ("true", "t", "y", "1", "false", "f", "n", "0"):
        raise ValueError(text)
    return str(text.lower() in ("true", "t", "y", "1"))


def ignores(kind, attribute, operator, text):
    if attribute == "tcp_timeout" and operator in ("+=", "-="):
        raise Rejected("internal", attribute)
    if operator is None:
        return attribute == "node_check_rate"
    return text == "" and attribute != "note"


def new_node(**attributes):
    ports = {"mom_service_port": "15002", "mom_manager_port": "15003"}
    return dict({"np": "1", "ntype": "cluster", "_jobs": {}, "_numa": [], "_reports_gpus": True}, **ports, **attributes)


def create(host, kind, name):
    if kind == "node" and not objects.resolves(host, name):
        raise Rejected("unknown_node")
    return new_node() if kind == "node" else {}


def check(host, kind, target, assigned):
    if kind == "queue":
        target["mtime"] = str(int(time.time()))


def changed(host, verb, kind, name, assignments):
    subject = {"server": "Svr;PBS_Server", "queue": f"Que;{name}", "node": f"node;{name}"}[kind]
    files.log(host, *(f"04;{subject};{line}" for line in objects.audit_lines(host, verb, assignments)))
    (files.save_nodes if kind == "node" else files.save_serverdb)(host)


def sorts_resources(host):
    return files.is_old(host)


def view(host, kind, name):
    stored = host.state[kind][name]
    if kind == "node":
        return _node_view(host, name, stored)
    shown = dict(stored, **objects.job_counts(host, "Complete", name or None))
    if kind == "queue":
        return dict(shown, mtime=time.ctime(int(stored["mtime"])))
    running = sum(len(node["_jobs"]) for node in host.state["node"].values())
    if running:
        shown["resources_assigned.nodect"] = str(running)
    activity = (
        "Terminating" if host.state["terminating"] else "Active" if stored.get("scheduling") == "True" else "Idle"
    )
    return dict(shown, server_state=activity, pbs_version=host.state["version"], net_counter="2 0 0")


def node_states(host, node):
    flags = node.get("state", [])
    states = ["down"] if "down" in flags or not node["_numa"] or time.time() < host.state["reported"] else []
    states += ["offline"] if "offline" in flags else []
    states += [] if node["_numa"] else ["MOM-list-not-sent"]
    states += ["job-exclusive"] if sum(map(len, node["_jobs"].values())) >= int(node.get("np", 1)) else []
    return states or ["free"]


def _node_view(host, name, node):
    shown = dict(node, state=node_states(host, node), power_state="Running")
    if node["_jobs"]:
        shown["jobs"] = ",".join(f"{usage.ranges(slots)}/{job}" for job, slots in node["_jobs"].items())
    if "down" not in shown["state"]:
        shown["status"] = _status(host, name, node)
    cores = sum(len(numa["cores"]) for numa in node["_numa"])
    for unit in ("sockets", "numa_nodes", "cores", "threads"):
        shown["total_" + unit] = str(cores if unit in ("cores", "threads") else len(node["_numa"]))
        shown["dedicated_" + unit] = "0"
    shown["dedicated_threads"] = str(sum(len(numa["busy"]) for numa in node["_numa"]))
    return shown


def _status(host, name, node):
    fields = (
        f"opsys=linux,uname=Linux {name} 3.10.0 #1 SMP x86_64,nsessions=0,nusers=0,idletime=76619,totmem=24681184kb,"
        "availmem=22893044kb,physmem=24681184kb,ncpus=24,loadave=0.32,gres=,netload=0,state=free"
    ).split(",")
    now = f"rectime={int(time.time())}"
    if files.is_old(host):
        jobs = " ".join(f"{job}(,session_id=241)" for job in node["_jobs"])
        return ",".join([now, "cpuclock=Fixed", "varattr=", "jobs=" + jobs] + fields[::-1])
    jobs = " ".join(node["_jobs"])
    return ",".join(fields + ["varattr= ", "cpuclock=Fixed", "version=" + host.state["version"], now, "jobs=" + jobs])


def list_line(name, value):
    """Wraps after a comma, and drops the spaces that followed it."""
    margin = 8 + len(name) + 3
    first, *rest = value.split(",")
    line, column = f"\t{name} = {first}", margin + len(first)
    for item in rest:
        line, column = line + ",", column + 1
        if column + len(item) >= 80:
            line, column, item = line + "\n" + " " * margin, margin, item.lstrip()
        line, column = line + item, column + len(item)
    return line


def is_printed(kind, attribute):
    return attribute == "status" or (SCHEMA[kind][attribute] != "ro" and not attribute.endswith("_port"))


def print_items(value):
    """No quotes, and even plain strings are split at commas: the output cannot be replayed."""
    return render.text(value).split(",")
