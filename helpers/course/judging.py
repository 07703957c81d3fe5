"""Decide whether an answer is right, and if not, why not."""

import io
import math
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from random import Random
from typing import Any, Literal

import numpy as np

from helpers.course.exercises import Calculation, Exercise, Function

N_SIZES, N_EACH = 12, 10
ENOUGH_ALIKE = 0.7
LONGEST_SHOWN = 400  # characters


@dataclass(frozen=True)
class Verdict:
    """True only if the answer is right, so that `if check(...):` can guard code that needs it."""

    status: Literal["right", "wrong", "not attempted"]
    details: str = ""
    misconception: str = ""

    def __bool__(self) -> bool:
        return self.status == "right"

    def _ipython_display_(self) -> None:
        """Show nothing: `check` has already printed it."""


@dataclass(frozen=True)
class Raised:
    """The outcome of a call that raised an exception."""

    error: BaseException

    def __repr__(self) -> str:
        return f"{type(self.error).__name__}: {self.error}"


def judge(exercise: Exercise | Calculation, answer: Any, seed: int = 0) -> Verdict:
    """The verdict on an answer. Another seed gives a function other inputs."""
    if answer is ...:
        return Verdict("not attempted")
    try:
        if isinstance(exercise, Calculation):
            return _judge_value(exercise, answer)
        return _judge_function(exercise, answer, seed)
    except Exception as error:  # a result that cannot even be compared or printed
        return Verdict("wrong", f"The answer could not be examined ({type(error).__name__}).")


def _judge_value(exercise: Calculation, answer: Any) -> Verdict:
    expected = exercise.solution()
    if not isinstance(tidied := _call(exercise.tidy, (answer,)), Raised):
        answer = tidied
    if same(expected, answer, exercise.tolerance):
        return Verdict("right")
    if isinstance(answer, list | tuple) and any(item is ... for item in answer):
        return Verdict("not attempted")
    if isinstance(answer, str) and isinstance(expected, Real):
        return Verdict(
            "wrong", f"You gave:  {answer!r}", "Give a number, without quotes. A sum such as 1 / 8 will do."
        )
    slips = (slip for slip, value in exercise.mistakes.items() if same(value, answer, exercise.tolerance))
    return Verdict("wrong", f"You gave:  {_shown(answer)}", next(slips, ""))


def _judge_function(exercise: Exercise, answer: Function, seed: int) -> Verdict:
    if not callable(answer):
        return Verdict("wrong", "Pass the function itself, without calling it: its name, with no brackets.")
    trials = sorted(_trials(exercise, seed), key=lambda arguments: len(repr(arguments)))
    results = [_call(answer, arguments) for arguments in trials]
    if all(isinstance(r, Raised) and isinstance(r.error, NotImplementedError) for r in results):
        return Verdict("not attempted")
    failures = [pair for pair in zip(trials, results) if not _is_right(exercise, *pair)]
    if not failures:
        return Verdict("right")
    arguments, result = failures[0]
    expected = _call(exercise.solution, arguments)
    details = _details(arguments, expected, result)
    if exercise.starter and _agreement(exercise, exercise.starter, list(zip(trials, results))) == 1:
        return Verdict("not attempted", f"The bug is still there. It shows on this input.\n{details}")
    if all(result is None for result in results):
        return Verdict("wrong", details, "Your function returns nothing. Use return, not print.")
    if isinstance(expected, Set) and isinstance(result, list | tuple):
        return Verdict("wrong", details, f"Return a set, not a {type(result).__name__}.")
    # The likely cause is the known mistake that gives most of the same wrong results, if it gives enough.
    likeness = {
        slip: _agreement(exercise, function, failures) for slip, function in exercise.mistakes.items()
    }
    likely = [slip for slip in likeness if likeness[slip] >= max(ENOUGH_ALIKE, *likeness.values())]
    likely.sort(key=lambda slip: -_agreement(exercise, exercise.mistakes[slip], list(zip(trials, results))))
    return Verdict("wrong", details, next(iter(likely), ""))


def _agreement(exercise: Exercise, function: Function, outcomes: list[tuple[tuple[Any, ...], Any]]) -> float:
    """The share of the (arguments, result) pairs that the function would give too."""
    return sum(same(_call(function, a), result, exercise.tolerance) for a, result in outcomes) / len(outcomes)


def _details(arguments: tuple[Any, ...], expected: Any, result: Any) -> str:
    lines = {
        "Input:": ", ".join(map(_shown, arguments)),
        "Expected:": _shown(expected),
        "Got:": _shown(result),
    }
    if isinstance(expected, Set) and isinstance(result, Set):
        differences = {"Missing:": expected - result, "Extra:": result - expected}
        lines |= {name: _shown(items) for name, items in differences.items() if items}
    return "\n".join(f"{name:<11}{text}" for name, text in lines.items())


def _trials(exercise: Exercise, seed: int) -> Iterator[tuple[Any, ...]]:
    rng = Random(f"{exercise.id} {seed}")
    return (exercise.inputs(rng, size) for size in range(N_SIZES) for _ in range(N_EACH))


def _call(function: Function, arguments: tuple[Any, ...]) -> Any:
    """The result, or what was raised. The function gets a copy, and what it prints is dropped."""
    try:
        with redirect_stdout(io.StringIO()):
            result = function(*deepcopy(arguments))
            return list(result) if isinstance(result, Iterator) else result
    except (Exception, SystemExit) as error:
        return Raised(error)


def _is_right(exercise: Exercise, arguments: tuple[Any, ...], result: Any) -> bool:
    if exercise.accepts:
        return _call(exercise.accepts, (arguments, result)) is True
    return same(_call(exercise.solution, arguments), result, exercise.tolerance)


def same(expected: Any, actual: Any, tolerance: float = 1e-6) -> bool:
    """Equality that forgives rounding, and a tuple or an array where a list was expected."""
    expected, actual = _plain(expected), _plain(actual)
    if isinstance(expected, Raised):
        return isinstance(actual, Raised) and type(expected.error) is type(actual.error)
    if isinstance(expected, Real):
        if not isinstance(actual, Real) or (isinstance(actual, int) and actual.bit_length() > 999):
            return False  # not a number, or too big for a float
        both_nan = math.isnan(expected) and math.isnan(actual)
        return both_nan or math.isclose(expected, actual, rel_tol=1e-9, abs_tol=tolerance)
    if isinstance(expected, Mapping):
        same_keys = isinstance(actual, Mapping) and expected.keys() == actual.keys()
        return same_keys and all(same(expected[key], actual[key], tolerance) for key in expected)
    if isinstance(expected, list | tuple):
        if not isinstance(actual, Sequence) or isinstance(actual, str) or len(expected) != len(actual):
            return False
        return all(same(e, a, tolerance) for e, a in zip(expected, actual))
    return isinstance(actual, Set if isinstance(expected, Set) else type(expected)) and expected == actual


def _plain(value: Any) -> Any:
    """Arrays, tensors and NumPy's numbers, as Python's own lists and numbers."""
    is_array = isinstance(value, np.ndarray | np.generic) or type(value).__module__.startswith("torch")
    return value.tolist() if is_array and hasattr(value, "tolist") else value


def _shown(value: Any) -> str:
    text = repr(_rounded(value))
    if value.__class__ is set and value:
        text = "{" + ", ".join(sorted(map(repr, value))) + "}"
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + " ..."


def _rounded(value: Any) -> Any:
    value = _plain(value)
    if isinstance(value, float):
        return float(f"{value:.6g}")
    return type(value)(map(_rounded, value)) if type(value) in (list, tuple) else value
