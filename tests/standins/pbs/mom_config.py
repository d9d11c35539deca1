"""Reads mom_priv/config and finds the values that a MoM cannot accept."""

POSITIVE = ("min_check_poll", "max_check_poll", "check_poll_time", "status_update_time", "prologalarm")
WHOLE = ("loglevel", "timeout", "node_check_interval", "restrict_user_maxsysid", "job_launch_delay", "log_keep_days")
REAL = ("ideal_load", "max_load", "cputmult", "wallmult")
SWITCHES = ("restrict_user", "attach_allow", "vnodedef_additive", "spool_as_final_name", "source_login_batch")


def directives(path):
    """Yield (line number, line, name, value) for each `$name value` line."""
    try:
        with open(path, errors="surrogateescape") as stream:
            lines = stream.read().splitlines()
    except FileNotFoundError:
        return
    for number, line in enumerate(lines, 1):
        words = line.partition("#")[0].split(None, 1)
        if words and words[0].startswith("$"):
            yield number, line.strip(), words[0][1:], "".join(words[1:]).strip()


def is_valid(name, value):
    try:
        if name in POSITIVE:
            return int(value) > 0
        if name in WHOLE:
            return int(value) >= 0
        if name in REAL:
            return float(value.split()[0]) >= 0
        if name == "logevent":
            return int(value, 16 if value.startswith("0x") else 10) >= 0
    except (ValueError, IndexError):
        return False
    if name in SWITCHES:
        return value.lower() in ("true", "false", "yes", "no", "on", "off", "1", "0")
    if name == "usecp":
        return len(value.split()) == 2 and ":" in value.split()[0]
    return bool(value)
