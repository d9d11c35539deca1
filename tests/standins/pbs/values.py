"""Attribute types: how a value is checked, normalised and combined with the old one."""

LISTS = ("list", "hosts", "users", "admins", "limit", "state")
LARGEST = 2**63 - 1


class Rejected(Exception):
    """The server refuses a request. `reason` is a key of the dialect's ERRORS."""

    def __init__(self, reason, attribute=""):
        super().__init__(reason)
        self.reason = reason
        self.attribute = attribute


def table(text):
    """`name:type` words as a dict, in the order of listing. The default type is int."""
    return {name: kind or "int" for name, _, kind in (word.partition(":") for word in text.split())}


def combine(dialect, kind, old, operator, text):
    """The new value, or None for unset. Raises ValueError for a bad one."""
    if kind in LISTS:
        return _combine_list(kind, old or [], operator, [item.strip() for item in text.split(",") if item.strip()])
    value = _scalar(dialect, kind, text)
    if operator == "=":
        return value
    if kind == "int":
        return str(int(old or 0) + int(operator[0] + "1") * int(value))
    if kind == "str" and operator == "+=":
        return (old or "") + value
    raise Rejected("internal")


def _scalar(dialect, kind, text):
    if kind == "int":
        _digits(text[1:] if text[:1] in "+-" else text)
        return str(max(-LARGEST - 1, min(LARGEST, int(text))))
    if kind == "bool":
        return dialect.boolean(text)
    if kind == "time":
        return _duration(text, dialect.DURATION_FIELDS)
    if kind == "size":
        return _size(text.lower())
    if kind == "qtype":
        for name in ("Execution", "Route"):
            if name.lower().startswith(text.lower()):
                return name
        raise ValueError(text)
    return text


def _digits(text):
    if not text or text.strip("0123456789"):
        raise ValueError(text)
    return int(text)


def _duration(text, most_fields):
    whole, dot, fraction = text.partition(".")
    fields = [_digits(field) for field in whole.split(":")]
    if len(fields) > most_fields:
        raise ValueError(text)
    seconds = sum(field * unit for field, unit in zip(reversed(fields), (1, 60, 3600, 86400)))
    if dot and _digits(fraction) and fraction[0] >= "5":
        seconds += 1
    return f"{seconds // 3600:02d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"


def _size(text):
    number = text.rstrip("kmgtpbw")
    unit = text[len(number) :]
    if not unit.endswith(("b", "w")):
        unit += "b"
    if unit[:-1] not in ("", "k", "m", "g", "t", "p"):
        raise ValueError(text)
    return f"{_digits(number)}{unit}"


def _combine_list(kind, old, operator, items):
    if kind == "state":
        if not set(items) <= {"free", "offline", "down"}:
            raise ValueError(items)
        items = [item for item in items if item != "free" and not (operator == "+=" and item in old)]
    if kind == "limit":
        if not all(item.startswith("[") and item.endswith("]") and "=" in item for item in items):
            raise ValueError(items)
        replaced = [item.partition("=")[0] for item in items if operator == "+="]
        old = [item for item in old if item.partition("=")[0] not in replaced]
    if operator == "-=":
        new = list(old)
        for item in items:
            # Only one copy of a duplicate goes.
            if item in new:
                new.remove(item)
        return new or None
    new = items if operator == "=" else old + items
    if kind in ("hosts", "users", "admins"):
        if kind == "admins" and not all("@" in item for item in items):
            raise Rejected("bad_host")
        if len(set(new)) < len(new):
            raise Rejected("duplicate")
        new = sorted(new, key=lambda item: _acl_order(item if kind != "hosts" else "@" + item))
    return new or None


def _acl_order(item):
    """Users ascend; hosts descend, compared from their last letter."""
    user, _, host = item.partition("@")
    return user.lstrip("+-"), [-ord(letter) for letter in reversed(host)]
