"""The text layouts that both products share."""

PRINT_TITLES = {
    "queue": "Create queues and set their attributes.",
    "node": "Create nodes and set their properties.",
    "resource": "Create resources and set their properties.",
    "server": "Set server attributes.",
}


def text(value):
    return value if isinstance(value, str) else ",".join(value)


def flatten(pairs):
    """One (name, text) per line of output: limits repeat their key."""
    for name, value in pairs:
        if isinstance(value, list) and value[0].startswith("["):
            yield from ((name, item) for item in value)
        else:
            yield name, text(value)


def comment(title):
    return f"#\n# {title}\n#\n"


def pbsnodes(name, pairs):
    return name + "\n" + "".join(f"     {key} = {text(value)}\n" for key, value in pairs) + "\n"


def qstat_full(title, pairs, width):
    """`qstat -f`, which wraps after commas and in mid-word unless `width` is None."""
    lines = [title]
    for name, value in flatten(pairs):
        line = f"    {name} = "
        lines.append(line + (value if width is None or len(line + value) < 77 else _wrap(value, len(line), width)))
    return "\n".join(lines) + "\n\n"


def _wrap(value, column, width):
    parts = []
    for item in value.split(","):
        if column + len(item) < 77:
            parts.append(item)
            column += len(item)
            continue
        part = ""
        if parts:
            part, column = "\n\t", 9
        while column + len(item) >= width:
            part += item[: width - column] + "\n\t"
            item, column = item[width - column :], 8
        parts.append(part + item)
        column += len(item)
    return ",".join(parts)
