"""How OpenPBS's clients and server differ from Torque's: messages, layouts and quirks."""

import time

from ..host import Exit
from ..pbs import objects
from ..pbs.values import Rejected
from . import logs, schema

SCHEMA, RESOURCES, RESTORED = schema.SCHEMA, schema.RESOURCES, schema.RESTORED
MAX_SERVERS = 49
ILLEGAL_STATUS, SYNTAX_STATUS = 1, 4
SYNTAX_ERROR = NO_ATTRIBUTE = "Syntax error"
JOINS_QUOTES = ASCII_ONLY = True
DURATION_FIELDS = 3
LISTS_EVERYTHING = ()
ERRORS = {
    "undefined": (15002, "Undefined attribute "),
    "read_only": (15003, "Cannot set attribute, read only or insufficient permission  {attribute}"),
    "unauthorised": (15007, "Unauthorized Request "),
    "bad_host": (15008, "Access from host not allowed, or unknown host"),
    "internal": (15011, "PBS server internal error"),
    "bad_value": (15014, "Illegal attribute or resource value"),
    "bad_resource_value": (15014, "Illegal attribute or resource value {attribute}"),
    "unknown_queue": (15018, "Unknown queue"),
    "queue_exists": (15025, "Queue already exists"),
    "wrong_queue_type": (15026, "Warning: type of queue {name} incompatible with attribute {attribute}"),
    "long_name": (15028, None),
    "incomplete": (15030, "Cannot enable queue, incomplete definition"),
    "unknown_resource": (15035, "Unknown resource {attribute}"),
    "duplicate": (15055, "Duplicate entry in list  {attribute}"),
    "resource_exists": (15055, "Duplicate entry in list "),
    "unknown_node": (15062, "Unknown node "),
    "no_nodes": (15064, "Server has no node list"),
    "node_exists": (15066, "Node name already exists"),
    "mixed_limits": (15141, "Cannot mix old and new style queue/run limit enforcement types"),
    "unknown_sched": (15211, "Unknown Scheduler"),
    "sched_exists": (15212, "Scheduler already exists"),
}
# The server and its default scheduler share these.
MIRRORED = ("scheduling", "scheduler_iteration")


def answer_version(host, arguments):
    if arguments == ["--version"]:
        print(f"pbs_version = {host.state['version']}")
        raise Exit(0)


def connect(host, program):
    answer = host.await_answer("pbs_server", 600)
    if answer == "up":
        return
    lead, code = ("Connection refused", 15010) if answer == "down" else ("Communication failure.", 15031)
    status, text = {
        "qmgr": (3, "qmgr: cannot connect to server "),
        "pbsnodes": (1, f"pbsnodes: cannot connect to server {host.name}, error={code}"),
        "qdel": (code % 256, f"Couldn't connect to cluster: {host.name}"),
    }.get(program, (255, f"{program}: cannot connect to server {host.name} (errno={code})"))
    raise Exit(status, f"{lead}\n{text}\n")


def unknown_hosts(names):
    return Exit(1, "".join(f"Unknown Host.\nqmgr: cannot connect to server {name}\n" for name in names))


def refusal(verb, name, error):
    code, text = ERRORS[error.reason.replace("cannot_locate", "unknown")]
    message = f"qmgr obj={name} svr=default: {text.format(name=name, attribute=error.attribute)}\n" if text else ""
    return 1 if verb in ("list", "print") else code % 256, f"{message}qmgr: Error ({code}) returned from server\n"


def fold(name):
    return name.lower()


def is_attribute(kind, word):
    """The client knows one list of names for all objects, and leaves the rest to the server."""
    name = word.partition(",")[0].partition(".")[0].lower()
    kinds = SCHEMA if kind == "server" else [kind]
    return any(name == known.lower() for each in kinds for known in SCHEMA[each])


def boolean(text):
    for value, letters in (("True", "tTyY1"), ("False", "fFnN0")):
        if text in (value, value.lower(), value.upper(), *letters):
            return value
    raise ValueError(text)


def ignores(kind, attribute, operator, text):
    return False


def create(host, kind, name):
    if kind == "queue" and len(name) > 15:
        raise Rejected("long_name")
    if kind == "node" and not objects.resolves(host, name):
        raise Rejected("unknown_node")
    return new_node(name) if kind == "node" else {}


def new_node(name, cores=2):
    node = {"Mom": name, "Port": "15002", "ntype": "PBS", "pcpus": str(cores), "resv_enable": "True", "_jobs": {}}
    node.update(sharing="default_shared", license="l", last_state_change_time=str(int(time.time())))
    available = {"arch": "linux", "host": name, "mem": "24681184kb", "ncpus": str(cores), "vnode": name}
    node.update(("resources_available." + key, value) for key, value in available.items())
    return node


def check(host, kind, target, assigned):
    if "default_queue" in assigned and target.get("default_queue") not in (None, *host.state["queue"]):
        raise Rejected("unknown_queue")
    for name in {"managers", "operators"}.intersection(assigned):
        places = [entry.partition("@")[2] for entry in target.get(name, ())]
        if not all(place.startswith("*") or objects.resolves(host, place) for place in places):
            raise Rejected("bad_host")
    if "max_run" in target and {"max_user_run", "max_group_run", "max_running"}.intersection(target):
        raise Rejected("mixed_limits")
    if "queue_type" in assigned:
        _check_route(target)
    if "enabled" in assigned and target.get("enabled") == "True" and "queue_type" not in target:
        raise Rejected("incomplete")


def _check_route(queue):
    if queue.get("queue_type") == "Route" and "kill_delay" in queue:
        raise Rejected("wrong_queue_type", "kill_delay")


def changed(host, verb, kind, name, assignments):
    state = host.state
    subject = {"server": f"Svr;Server@{host.name}", "queue": f"Que;{name}"}.get(kind, f"{kind.title()};{name}")
    logs.server(host, *(f"0004;{subject};{line}" for line in objects.audit_lines(host, verb, assignments)))
    if verb != "delete" and (kind, name) in (("server", ""), ("sched", "default")):
        for attribute in MIRRORED:
            value = state[kind][name].get(attribute, "False")
            state["server"][""][attribute] = state["sched"]["default"][attribute] = value
    if kind == "queue" and verb == "set":
        # Found only once the change is stored, so the command fails and yet takes effect.
        _check_route(state[kind][name])


def sorts_resources(host):
    return True


def view(host, kind, name):
    shown = dict(host.state[kind][name])
    if kind == "sched":
        shown["state"] = "idle" if host.pid("pbs_sched") else "down"
    elif kind == "node":
        _add_node_use(host, shown)
    elif kind in ("queue", "server"):
        shown.update(objects.job_counts(host, "Begun", name or None))
    if kind == "server":
        shown.update(server_state="Active" if shown.get("scheduling") == "True" else "Idle")
        shown.update(server_host=host.name, pbs_version=host.state["version"])
        slots = [slots for node in host.state["node"].values() for slots in node["_jobs"].values()]
        if slots:
            shown["resources_assigned.ncpus"] = str(sum(map(len, slots)))
            shown["resources_assigned.nodect"] = str(len(slots))
    return shown


def free_slots(node):
    taken = {slot for slots in node["_jobs"].values() for slot in slots}
    return [slot for slot in range(int(node.get("resources_available.ncpus", 0))) if slot not in taken]


def _add_node_use(host, node):
    slots = [f"{job}/{slot}" for job, taken in node["_jobs"].items() for slot in taken]
    if slots:
        node["jobs"] = ", ".join(slots)
    node["state"] = node.get("state") or ["job-busy" if slots and not free_slots(node) else "free"]
    node["pbs_version"] = host.state["version"]
    assigned = dict.fromkeys(("accelerator_memory", "hbmem", "mem", "vmem"), "0kb")
    assigned.update(naccelerators="0", ncpus=str(len(slots)))
    node.update(("resources_assigned." + key, value) for key, value in assigned.items())


def list_line(name, value):
    """The column is never reset, so after the first wrap each item gets a line of its own."""
    first, *rest = value.split(",")
    line = f"    {name} = {first}"
    for item in rest:
        line += "," + ("\n\t" if len(line) + 1 + len(item) >= 80 else "") + item
    return line


def is_printed(kind, attribute):
    return kind == "sched" or (SCHEMA[kind][attribute] != "ro" and attribute not in ("Mom", "Port", "sharing"))


def print_items(value):
    for item in [value] if isinstance(value, str) else value:
        quote = "'" if '"' in item else '"' if set(item) & set(" ,'[") else ""
        yield quote + item + quote
