"""Which job holds which cores, in the server's memory and in server_priv/node_usage.

A node's `_numa` is a list of {cores, gpus, records, busy}. Only `records` reach the file, while `busy` is what the
server counts. TRQ-3727 is the two drifting apart.
"""

from .files import PRIVATE, is_old

MEMORY = 7812500


def fresh_layout(with_gpus):
    """What a MoM reports: two sockets of twelve cores and one GPU."""
    return [
        {"cores": list(range(12 * i, 12 * i + 12)), "gpus": [i] if with_gpus else [], "records": [], "busy": []}
        for i in (0, 1)
    ]


def ranges(numbers):
    spans = []
    for number in sorted(numbers):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ",".join(str(low) if low == high else f"{low}-{high}" for low, high in spans)


def _numbers(text):
    spans = [part.split("-") for part in text.split(",") if part]
    return [number for span in spans for number in range(int(span[0]), int(span[-1]) + 1)]


def _free(numa):
    taken = [gpu for record in numa["records"] for gpu in record["gpus"]]
    return [core for core in numa["cores"] if core not in numa["busy"]], [g for g in numa["gpus"] if g not in taken]


def place(node, job_id, tasks, exclusive):
    """Give each (cores, gpus) task one NUMA node if it fits, or else several. False if there is no room."""
    room = [_free(numa) for numa in node["_numa"]]
    if any(sum(task[i] for task in tasks) > sum(len(free[i]) for free in room) for i in (0, 1)):
        return False
    for cores, gpus in tasks:
        fitting = [numa for numa in node["_numa"] if len(_free(numa)[0]) >= cores and len(_free(numa)[1]) >= gpus]
        for numa in fitting[:1] or node["_numa"]:
            free_cores, free_gpus = _free(numa)
            record = {"jobid": job_id, "cpus": free_cores[:cores], "gpus": free_gpus[:gpus], "exclusive": exclusive}
            if record["cpus"] or record["gpus"]:
                numa["records"].append(record)
                numa["busy"] += record["cpus"]
                cores, gpus = cores - len(record["cpus"]), gpus - len(record["gpus"])
    return True


def release(host, node, job_id):
    for numa in node["_numa"]:
        records = numa["records"]
        indexes = [index for index, record in enumerate(records) if record["jobid"] == job_id]
        freed = [core for index in indexes for core in records[index]["cpus"]]
        numa["busy"] = [core for core in numa["busy"] if core not in freed]
        # 6.0.2 erases from the front without shifting the later indexes, so a second record takes a neighbour's.
        for index in indexes if is_old(host) else reversed(indexes):
            del records[min(index, len(records) - 1)]


def save(host, name):
    layout = host.state["node"][name]["_numa"]
    host.write(f"{PRIVATE}/node_usage/{name}", _repeated_keys(layout) if is_old(host) else _arrays(layout))


def _repeated_keys(layout):
    def gpus(item):
        return f',"gpus":"{ranges(item["gpus"])}"' if item["gpus"] else ""

    sockets = []
    for index, numa in enumerate(layout):
        text = f'"os_index":{index},"cores":"{ranges(numa["cores"])}","threads":"","mem":{MEMORY}{gpus(numa)}'
        for record in numa["records"]:
            text += f',"allocation":{{"jobid":"{record["jobid"]}","cpus":"{ranges(record["cpus"])}","mem":0,'
            text += f'"exclusive":{record["exclusive"]},"cores_only":0{gpus(record)}}}'
        sockets.append(f'"socket":{{"os_index":{index},"numanode":{{{text}}}}}')
    return '{"node":{' + ",".join(sockets) + "}}"


def _arrays(layout):
    def with_gpus(item, **fields):
        return dict(fields, gpus=ranges(item["gpus"])) if item["gpus"] else fields

    def allocation(record):
        fields = {"cpus": ranges(record["cpus"]), "exclusive": record["exclusive"], "jobid": record["jobid"]}
        return {"allocation": with_gpus(record, cores_only=0, mem="0", **fields)}

    sockets = []
    for index, numa in enumerate(layout):
        fields = with_gpus(numa, cores=ranges(numa["cores"]), mem=str(MEMORY), os_index=index, threads="")
        fields["allocations"] = [allocation(record) for record in numa["records"]] or None
        sockets.append({"socket": {"numanodes": [{"numanode": fields}], "os_index": index}})
    return _styled({"node": sockets}, "")


def _styled(value, indent):
    """JSON as jsoncpp lays it out."""
    inner = indent + "\t"
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _styled(item, inner) for item in value) + f"\n{indent}]"
    if isinstance(value, dict):
        members = []
        for key, item in sorted(value.items()):
            gap = "\n" + inner if isinstance(item, (list, dict)) else ""
            members.append(f'{inner}"{key}" : {gap}{_styled(item, inner)}')
        return "{\n" + ",\n".join(members) + f"\n{indent}}}"
    if value is None:
        return "null"
    return f'"{value}"' if isinstance(value, str) else str(value)


def recover(host, name):
    """At start-up, the only time that the file is read. Without a usable one, the MoM's layout is taken."""
    node = host.state["node"][name]
    try:
        with open(host.path(PRIVATE, "node_usage", name)) as stream:
            layout = _parse(stream.read())
    except (OSError, ValueError, KeyError):
        layout = None
    node["_numa"] = layout or fresh_layout(node["_reports_gpus"])
    for numa in node["_numa"]:
        if not is_old(host):
            numa["records"] = [record for record in numa["records"] if record["jobid"] in node["_jobs"]]
        numa["busy"] = sorted({core for record in numa["records"] for core in record["cpus"]})


def _parse(text):
    """Both formats close a NUMA node's allocations before the node itself, so one hook reads either."""
    import json

    layout, records = [], []

    def collect(pairs):
        fields = dict(pairs)
        gpus = _numbers(fields.get("gpus", ""))
        if "jobid" in fields:
            cpus = _numbers(fields["cpus"])
            records.append({"jobid": fields["jobid"], "cpus": cpus, "gpus": gpus, "exclusive": fields["exclusive"]})
        elif "cores" in fields:
            layout.append({"cores": _numbers(fields["cores"]), "gpus": gpus, "records": list(records)})
            records.clear()

    json.loads(text, object_pairs_hook=collect)
    return layout
