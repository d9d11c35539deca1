"""`server_priv/node_usage/NODE`: a node's layout, and which job holds which cores."""

import json
import re
from typing import Any, Dict, Iterator, List, NamedTuple, Tuple

from .._core.errors import Unparseable


class Layout(NamedTuple):
    # Before 6.1.1 the file repeats its keys; since then it has arrays.
    repeats_keys: bool
    gpus: int
    cores_by_job: Dict[str, int]


class _Pairs(List[Tuple[str, Any]]):
    """A JSON object that keeps repeated keys."""


def parse(text: str) -> Layout:
    """
    >>> parse('{"node":{"numanode":{"gpus":"0-1","allocation":{"jobid":"7.head","cpus":"0,8-9"}}}}')
    Layout(repeats_keys=True, gpus=2, cores_by_job={'7.head': 3})
    """
    try:
        tree = json.loads(text, object_pairs_hook=_Pairs)
    except (ValueError, RecursionError) as error:
        raise Unparseable(f"not a node_usage file: {error}") from None
    # Any other JSON would pass for a node without GPUs.
    if not isinstance(tree, _Pairs) or "node" not in dict(tree):
        raise Unparseable("not a node_usage file: it describes no node")
    cores: Dict[str, int] = {}
    for allocation in _objects(tree, "allocation"):
        job = _text(allocation.get("jobid"))
        cores[job] = cores.get(job, 0) + _size(allocation.get("cpus"))
    gpus = sum(_size(chip.get("gpus")) for chip in _objects(tree, "numanode"))
    return Layout('"numanodes"' not in text, gpus, cores)


def _objects(tree: Any, wanted: str) -> Iterator[Dict[str, Any]]:
    pending = [("", tree)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, _Pairs):
            if key == wanted:
                yield dict(value)
            pending += reversed(value)
        elif isinstance(value, list):
            pending += [("", item) for item in reversed(value)]


def _size(ranges: Any) -> int:
    found = re.findall(r"(\d{1,6})(?:-(\d{1,6}))?", _text(ranges))
    return sum(abs(int(last or first) - int(first)) + 1 for first, last in found)


def _text(value: Any) -> str:
    return str(value) if isinstance(value, (str, int)) else ""
