"""Doing the same thing to several hosts or scenarios at once."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def each(action: Callable[[T], object], items: Iterable[T]) -> None:
    """Wait for every action to end, then raise the first failure."""
    with ThreadPoolExecutor(max_workers=16) as pool:
        futures = [pool.submit(action, item) for item in items]
    for future in futures:
        future.result()
