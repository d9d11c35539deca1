"""The server's side of qmgr: create, change, delete and show servers, queues, nodes and schedulers.

An object is a dict of attributes. Resources have dotted names, and keys that start with `_` are the stand-in's own.
"""

from . import values
from .values import Rejected


def resolves(host, name):
    """Stands in for the resolver, which the stand-ins never ask."""
    return name in (host.name, "localhost") or name in host.state["node"] or name.startswith(("node", "login"))


def privilege(host):
    if host.user == "root":
        return "managers"
    server = host.state["server"][""]
    for rank in ("managers", "operators"):
        if {host.caller, host.user + "@*"} & set(server.get(rank, ())):
            return rank
    return None


def canonical(dialect, kind, attribute):
    base, dot, resource = attribute.partition(".")
    for known in dialect.SCHEMA[kind]:
        if dialect.fold(known) == dialect.fold(base):
            return known + dot + resource
    raise Rejected("undefined", attribute)


def type_of(host, dialect, kind, attribute):
    base, dot, resource = attribute.partition(".")
    declared = dialect.SCHEMA[kind][base]
    if declared not in ("res", "reslimit") or not dot:
        return declared
    custom = host.state.get("resource", {}).get(resource)
    if custom is None and resource not in dialect.RESOURCES:
        raise Rejected("unknown_resource", attribute)
    if declared == "reslimit":
        return "limit"
    if custom is not None:
        return {"long": "int", "size": "size", "boolean": "bool", "string_array": "list"}.get(custom.get("type"), "str")
    return dialect.RESOURCES[resource]


def change(host, dialect, verb, kind, name, assignments):
    """Apply all the assignments or none. Call inside `with host:`."""
    rank = privilege(host)
    if not rank:
        raise Rejected("unauthorised")
    objects = host.state[kind]
    if verb == "create" and name in objects:
        raise Rejected(kind + "_exists")
    if verb != "create" and name not in objects:
        raise Rejected("unknown_" + kind)
    if verb == "delete":
        del objects[name]
        dialect.changed(host, verb, kind, name, [])
        return
    new = dialect.create(host, kind, name) if verb == "create" else dict(objects[name])
    assignments = [(canonical(dialect, kind, attribute), operator, text) for attribute, operator, text in assignments]
    for attribute, operator, text in assignments:
        if attribute == "managers" and rank != "managers":
            raise Rejected("read_only", attribute)
        _assign(host, dialect, kind, new, attribute, operator, text)
    dialect.check(host, kind, new, [attribute for attribute, operator, _ in assignments if operator])
    objects[name] = new
    dialect.changed(host, verb, kind, name, assignments)


def _assign(host, dialect, kind, target, attribute, operator, text):
    declared = type_of(host, dialect, kind, attribute)
    if declared == "ro":
        raise Rejected("read_only", attribute)
    if dialect.ignores(kind, attribute, operator, text):
        return
    value = None
    if operator and text:
        if declared in ("res", "reslimit"):
            raise Rejected("unknown_resource", attribute)
        try:
            value = values.combine(dialect, declared, target.get(attribute), operator, text)
        except ValueError:
            raise Rejected("bad_resource_value" if "." in attribute else "bad_value", attribute) from None
        except Rejected as error:
            raise Rejected(error.reason, attribute) from None
    if value is None:
        for key in [key for key in target if attribute in (key, key.partition(".")[0])]:
            del target[key]
        value = dialect.RESTORED.get(kind, {}).get(attribute)
    if value is not None:
        target[attribute] = value


def show(host, dialect, kind, name, wanted=()):
    """(attribute, value) pairs in the server's order. Asking for one resource gives all of its kind."""
    if name not in host.state[kind]:
        raise Rejected("cannot_locate_" + kind)
    groups = {}
    for item in dialect.view(host, kind, name).items():
        groups.setdefault(item[0].partition(".")[0], []).append(item)
    order = [canonical(dialect, kind, word).partition(".")[0] for word in reversed(wanted)] or dialect.SCHEMA[kind]
    arrange = sorted if dialect.sorts_resources(host) else list
    return [item for base in order if base in groups for item in arrange(groups[base])]


def job_counts(host, last, queue=None):
    """`total_jobs` and `state_count`, whose last column differs between the products."""
    letters = [job["state"] for job in host.state["jobs"].values() if queue in (None, job["queue"])]
    columns = zip("TQHWRE" + last[0], ("Transit", "Queued", "Held", "Waiting", "Running", "Exiting", last))
    counts = "".join(f"{title}:{letters.count(letter)} " for letter, title in columns)
    return {"total_jobs": str(len(letters)), "state_count": counts}


def job_id(host, word):
    return f"{word.partition('.')[0]}.{host.name}"


def audit_lines(host, verb, assignments):
    """What both servers log about a change. They give the values as typed, last first."""
    prefix = "attributes unset: " if verb == "unset" else "attributes set: "
    opening = {"create": "created", "delete": "deleted"}.get(verb, prefix)
    changes = [f"{prefix}{name} {(operator or '=')[0]} {text or ''}" for name, operator, text in reversed(assignments)]
    return [f"{opening} at request of {host.caller}"] + changes
