"""A policy's value between two ClassAds, and the clause that keeps it from being true. None is undefined."""

import contextlib
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ....module_utils._htcondor import ads
from .classad import CALL, LITERAL, NAME, Expression, Undecided, parse

_OPERATORS: dict[str, Callable[..., Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "%": operator.mod,
    "!": operator.not_,
    "negative": operator.neg,
    "/": lambda left, right: left // right if isinstance(left + right, int) else left / right,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "stringlistmember": lambda item, items: item in re.split(r"[,\s]+", items),
    "stringlistimember": lambda item, items: item.lower() in re.split(r"[,\s]+", items.lower()),
    "member": lambda item, items: _folded(item) in map(_folded, items),
    "int": int,
    "real": float,
    "max": max,
    "min": min,
    "quantize": lambda amount, steps: _quantized(amount, steps if isinstance(steps, list) else [steps]),
}
_DEEPEST, _MOST_STEPS = 12, 20000


def _quantized(amount: float, steps: list[float]) -> float:
    """The first step that is enough, or else a multiple of the last."""
    return next((step for step in steps if step >= amount), -(-amount // steps[-1]) * steps[-1])


def _folded(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


@dataclass(frozen=True)
class Culprit:
    clause: str
    # The attributes that it tests, as they are written there.
    values: Mapping[str, Any]

    def undefined(self) -> list[str]:
        return [name for name, value in self.values.items() if value is None]

    def __str__(self) -> str:
        shown = [f"{name} is {_shown(value)}" for name, value in self.values.items()]
        return f"`{self.clause}`" + (f", where {' and '.join(shown[:4])}" if shown else "")


def _shown(value: Any) -> str:
    return "undefined" if value is None else f'"{value}"' if isinstance(value, str) else str(value).lower()


class Match:
    def __init__(self, my: Mapping[str, str], target: Mapping[str, str] | None, now: float) -> None:
        """Without a `target`, whatever depends on one is undecided."""
        self._my, self._target, self._now = my, target, int(now)
        self._steps = 0

    def culprit(self, text: str) -> Culprit | None:
        """None where the policy is true, or where that cannot be decided."""
        with contextlib.suppress(Undecided):
            return self._culprit(parse(text), 0)
        return None

    def number(self, text: str) -> float | None:
        with contextlib.suppress(Undecided):
            value = self._value(parse(text), 0)
            return float(value) if isinstance(value, int | float) else None
        return None

    def _culprit(self, expression: Expression, depth: int) -> Culprit | None:
        if expression.kind == "&&":
            return next(filter(None, (self._culprit(part, depth) for part in expression.parts)), None)
        with contextlib.suppress(Undecided):
            if expression.kind == NAME and depth < _DEEPEST:
                own = self._my.get(expression.text.lower().removeprefix("my."))
                if own and parse(own).kind != LITERAL:
                    return self._culprit(parse(own), depth + 1)
            if not self._value(expression, 0):
                return Culprit(expression.text, {name: self._named(name, 0) for name in expression.names()})
        return None

    def _named(self, written: str, depth: int) -> Any:
        scope, _, name = written.lower().rpartition(".")
        if name == "currenttime":
            return self._now
        if scope in ("", "my") and name in self._my:
            return self._value(parse(self._my[name]), depth + 1)
        if scope == "my":
            return None
        if self._target is None or scope not in ("", "target"):
            raise Undecided
        if name not in self._target:
            return None
        return Match(self._target, self._my, self._now)._value(parse(self._target[name]), depth + _DEEPEST // 2)

    def _value(self, expression: Expression, depth: int) -> Any:
        self._steps += 1
        if depth > _DEEPEST or self._steps > _MOST_STEPS:
            raise Undecided
        if expression.kind == LITERAL:
            return ads.value(expression.text)
        if expression.kind == NAME:
            return self._named(expression.text, depth)
        kind = expression.text.partition("(")[0].strip().lower() if expression.kind == CALL else expression.kind
        try:
            return self._now if kind == "time" else _apply(kind, [self._value(one, depth) for one in expression.parts])
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise Undecided from None


def _apply(kind: str, values: list[Any]) -> Any:
    if kind in ("&&", "||"):
        deciding = kind == "||"
        if any(value is not None and bool(value) == deciding for value in values):
            return deciding
        return None if None in values else not deciding
    if kind in ("=?=", "is", "=!=", "isnt"):
        is_same = type(values[0]) is type(values[1]) and values[0] == values[1]
        return is_same == (kind in ("=?=", "is"))
    if kind in ("?", "ifthenelse"):
        return None if values[0] is None else values[1] if values[0] else values[2]
    if kind == "?:":
        return values[1] if values[0] is None else values[0]
    if kind == "isundefined":
        return values[0] is None
    if kind == "list":
        return values
    if kind in _FUNCTIONS:
        function = _FUNCTIONS[kind]
    else:
        function, values = _OPERATORS[kind], list(map(_folded, values))
    if kind in ("+", "*", "%") and any(isinstance(value, str | list) for value in values):
        raise Undecided
    return None if None in values else function(*values)
