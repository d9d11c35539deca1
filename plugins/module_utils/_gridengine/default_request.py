"""Editing the cell's sge_request file. An option is named as `-q`, and a resource as `-l h_rt`."""

import re
from typing import Dict, List, Optional

from .._core import files, lines
from .._core.errors import TriageError

NAME_PATTERN = r"-[qP]|-l \w[\w.-]*"
VALUE_PATTERN = r"[\w.:@*,+-]*"
_OPTION = re.compile(r"(?<!\S)(-[lqP])[ \t]+(\S+)[ \t]*")
# With these, what an option means depends on its place or on its quoting.
_INTRICATE = re.compile(r"""(?m)["'\\]|(?<!\S)-(?:soft|clear)(?!\S)|(?<!\S)-[lqP]\s*$|,(?!\S)|(?<!\S),""")
# qsub's options in any of the products. `qsub -help` leaves some out.
_KNOWN_OPTIONS = (
    "@ A C M N P R S V a ac adds ar b bgio binding c ckpt clear clearp clears cwd dc dept display dl e h hard he "
    "hold_jid hold_jid_ad i inherit j jc js jsv l m masterl masterq mbind mods noshell nostdin notify now o ot p par "
    "pe petask pty q r rdi rou sc scope shell si soft sync t tc tcon terse umask v verbose verify w wd when xd xdv"
)


def _without_comments(text: str) -> str:
    return re.sub(r"#.*", "", text)


def is_plain(text: str) -> bool:
    return not _INTRICATE.search(_without_comments(text))


def slips(text: str) -> List[str]:
    r"""The first words of lines that are no option of qsub. A word that may be a value is cut at its `=`.

    >>> slips("-cwd\n--cwd\n-lh_rt=1 # x\n-v A=b \\\n -S /bin/sh")
    ['--cwd', '-lh_rt']
    """
    firsts = re.findall(r"(?m)^[ \t]*([-\u2010-\u2015][^\s=]{1,30})", _without_comments(text))
    known = {f"-{name}" for name in _KNOWN_OPTIONS.split()}
    return [word for word in firsts if word not in known and not re.fullmatch(r"-\d+|-xd_\w+", word)][:3]


def values_in(text: str) -> Dict[str, str]:
    r"""
    >>> values_in("-cwd -l a=1,b -q x.q # -P old\n-l a=2\n")
    {'-l a': '2', '-l b': '', '-q': 'x.q'}
    """
    found = {}
    for option, value in _OPTION.findall(_without_comments(text)):
        if option == "-l":
            found.update({f"-l {name}": amount for name, _, amount in (one.partition("=") for one in value.split(","))})
        else:
            found[option] = f"{found[option]},{value}" if option == "-q" and option in found else value
    return found


def with_value(text: str, name: str, value: Optional[str]) -> str:
    r"""A new value gets a line of its own, at the end.

    >>> with_value("-cwd -l a=1,b=2 # why\n-l a=3\n", "-l a", "4")
    '-cwd -l b=2 # why\n-l a=4\n'
    """
    if not is_plain(text):
        raise TriageError("sge_request has quotes, -soft, -clear or an option that is split up. Edit it by hand")

    def change(whole: str, newline: str) -> str:
        kept = "".join(_without(row, name) for row in files.lines_of(whole))
        if value is None:
            return kept
        return kept + f"{name}{'=' if name.startswith('-l') else ' '}{value}".rstrip("=") + newline

    return lines.edit(text, change)


def _without(row: str, name: str) -> str:
    def rest_of(match: "re.Match[str]") -> str:
        option, value = match.groups()
        if option != "-l":
            return "" if option == name else match.group()
        others = ",".join(one for one in value.split(",") if f"-l {one.partition('=')[0]}" != name)
        return match.group().replace(value, others, 1) if others else ""

    code, mark, comment = row.partition("#")
    rest = _OPTION.sub(rest_of, code) + mark + comment
    return rest if rest == row or rest.strip() else ""
