"""The time at the start of a log line, in any of the schedulers' formats."""

import calendar
import functools
import re
import time
from typing import Optional

from .errors import TriageError

_STAMP = re.compile(
    rb"(?:(\d\d)/(\d\d)(?:/(\d{4}|\d\d))? +|(\d{4})-(\d\d)-(\d\d)[T ])(\d\d):(\d\d):(\d\d)(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?"
)
# HTCondor's job event log puts the job's id first.
_PREFIX_BYTES = 64
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


def time_of(line: bytes) -> Optional[int]:
    """Seconds since the epoch. A stamp without a zone is in this machine's.

    >>> time_of(b"2016-07-26T10:13:32.788-0400 29132 WARN")
    1469542412
    """
    match = _STAMP.search(line, 0, _PREFIX_BYTES)
    if not match:
        return None
    month, day, year, iso_year, iso_month, iso_day, hour, minute, second, zone = match.groups()
    start = _start_of_minute(year or iso_year, month or iso_month, day or iso_day, hour, minute, zone)
    return None if start is None else start + int(second)


@functools.lru_cache(maxsize=1024)
def _start_of_minute(
    year: Optional[bytes], month: bytes, day: bytes, hour: bytes, minute: bytes, zone: Optional[bytes]
) -> Optional[int]:
    if not (1 <= int(month) <= 12 and 1 <= int(day) <= 31):
        return None
    if year is None:
        # Maui and old Moab write no year, so take the latest that is not in the future.
        tomorrow = time.localtime(time.time() + 86400)
        number = tomorrow.tm_year - ((int(month), int(day)) > (tomorrow.tm_mon, tomorrow.tm_mday))
    else:
        number = int(year) + (2000 if len(year) == 2 else 0)
    if not 1970 <= number <= 2200:
        return None
    fields = (number, int(month), int(day), int(hour), int(minute), 0, 0, 0, -1)
    if zone is None:
        return int(time.mktime(fields))
    offset = 0 if zone == b"Z" else (int(zone[1:3]) * 60 + int(zone[-2:])) * (-60 if zone[:1] == b"-" else 60)
    return calendar.timegm(fields) - offset


def span_seconds(span: str) -> Optional[int]:
    """How far back `log_since` reaches; None for no limit.

    >>> span_seconds("36h"), span_seconds("all")
    (129600, None)
    """
    text = span.strip().lower()
    if text == "all":
        return None
    match = re.fullmatch(r"(\d{1,9}) ?([smhdw])", text)
    if not match:
        raise TriageError(f"log_since: {span!r} is not a span such as 90m, 12h, 7d or 4w, nor the word all")
    return int(match.group(1)) * _UNITS[match.group(2)]
