"""The frame of a snapshot. schemas/snapshots.schema.json describes the whole."""

import time
from typing import Any, Dict

SCHEMA = 1


def empty() -> Dict[str, Any]:
    return {
        "schema": SCHEMA,
        "collected": round(time.time(), 2),
        "utc_offset": time.localtime().tm_gmtoff,
        "system": {},
        "schedulers": {},
        "undiscovered": {},
    }
