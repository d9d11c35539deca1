"""The lines of Moab or Maui that steer jobs. Only listed names leave the host, since a line may be a key."""

import re
from typing import Any, Dict, List, Tuple

from .._core import masking
from .config import Config, Statement

_WITH_ATTRIBUTES = re.compile(r"(?:USER|GROUP|ACCOUNT|CLASS|QOS|SYS|NODE|SR|PAR|AM|RM|SCHED)CFG")
_ATTRIBUTES = re.compile(
    r"O?M(?:AX|IN)[A-Z.]*|DEFAULT\.[A-Z]+|[QPA](?:LIST|DEF)|[A-Z]+LIST|[A-Z]*FLAGS|FSTARGET|PRIORITY|PARTITION|FEATURES"
    r"|STATE|NODESTATE|ACCESS|NODEACCESSPOLICY|PERIOD|DAYS|(?:START|END)TIME|TASKCOUNT|RESOURCES|TYPE|HOST|PORT|MODE"
)
_PLAIN = re.compile(
    r"(?:SYSTEMMAX|S?MAX|NODE|JOB|DEFER|BACKFILL|RESERVATION|RESOURCELIMIT|ENABLE|REJECT|FS|BANK|SR|PREEMPT|WCVIOLATION"
    r"|DEFAULT|RMPOLL|RMTYPE|RMPORT|RMHOST|SERVER|ADMIN[1H]|LOGDIR|STATDIR|CHECKPOINTFILE|LOCKFILE|USEMACHINE)[A-Z]*"
    r"|[A-Z]+WEIGHT"
)
_MAX_SETTINGS, _MAX_VALUE = 300, 80


def of_config(config: Config) -> List[Dict[str, Any]]:
    """The last value of each. Where there are too many, those for single users go first."""
    found = {}
    for statement in config.statements:
        for name, value in _pairs(statement):
            shown = masking.message(value)[:_MAX_VALUE]
            found[name] = {"name": name, "value": shown, "source": statement.path, "line": statement.line}
    ranked = sorted(found, key=lambda name: bool(re.match(r"USERCFG\[(?!DEFAULT\])", name)))
    return [found[name] for name in ranked[:_MAX_SETTINGS]]


def _pairs(statement: Statement) -> List[Tuple[str, str]]:
    head = statement.parameter + ("" if statement.subscript is None else f"[{statement.subscript[:60]}]")
    if _WITH_ATTRIBUTES.fullmatch(statement.parameter):
        attributes = filter(None, (word.attribute() for word in statement.words))
        return [(f"{head} {name}", value) for name, value in attributes if _ATTRIBUTES.fullmatch(name.split("[")[0])]
    is_kept = _PLAIN.fullmatch(statement.parameter) and not masking.names_a_secret(statement.parameter)
    return [(head, statement.value())] if is_kept and statement.words else []
