"""The logs and the files under server_priv that Torque's server keeps current."""

import time

from ..pbs import objects, render
from .schema import SCHEMA

HOME = "var/spool/torque"
PRIVATE = HOME + "/server_priv"


def is_old(host):
    return host.state["version"] == "6.0.2"


def log(host, *lines, when=None):
    """Each line is `EVENT;CLASS;OBJECT;TEXT`. The real number after the daemon's name is a thread's."""
    source = f";PBS_Server.{host.pid('pbs_server') or 55};"
    host.daily_log(HOME + "/server_logs", [line.replace(";", source, 1) for line in lines], when, milliseconds=True)


def reject_line(host, code, text):
    return f"128;Req;req_reject;Reject reply code={code}({text}), aux=0, type=RunJob, from {host.caller}"


def element(name, value):
    escaped = render.text(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    return f"<{name}>{escaped}</{name}>"


def save_serverdb(host):
    state = host.state
    server = dict(state["server"][""], server_state="3", pbs_version=state["version"], net_counter="0 0 0")
    server.update(objects.job_counts(host, "Complete"))
    lines = ["<server_db>", element("numjobs", server["total_jobs"]), element("numque", str(len(state["queue"])))]
    lines += [element("nextjobid", str(state["next_job"])), element("savetime", str(int(time.time()))), "<attributes>"]
    for name, kind in SCHEMA["server"].items():
        resources = [element(key[len(name) + 1 :], server[key]) for key in server if key.startswith(name + ".")]
        if resources:
            lines += [f"<{name}>"] + resources + [f"</{name}>"]
        elif name in server:
            lines.append(element(name, server[name].lower() if kind == "bool" else server[name]))
    host.write(PRIVATE + "/serverdb", "\n".join(lines + ["</attributes>", "</server_db>"]), 0o600)


def save_nodes(host):
    lines = []
    for name, node in host.state["node"].items():
        words = [name] + [f"{key}={node[key]}" for key in ("np", "gpus") if key in node] + node.get("properties", [])
        lines.append(" ".join(words) + "\n")
    host.write(PRIVATE + "/nodes", "".join(lines))
