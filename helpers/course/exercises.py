"""What an exercise and a workshop question are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

type Function = Callable[..., Any]


@dataclass(frozen=True, kw_only=True)
class Calculation:
    """An exercise worked by hand. Its answer is a value, and `...` until it is attempted."""

    id: str
    title: str
    hints: Sequence[str]
    solution: Callable[[], Any]  # computed by the helpers, so that it cannot drift from them
    working: str
    mistakes: Mapping[str, Any] = field(default_factory=dict)  # a misconception -> the value it gives
    tolerance: float = 1e-6
    tidy: Function = lambda answer: answer  # where the answer can be written in more than one way


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """An exercise whose answer is a function: to implement, to mend, or to run an experiment with."""

    id: str
    title: str
    hints: Sequence[str]
    solution: Function
    inputs: Callable[[Random, int], tuple[Any, ...]]  # arguments of about a given size, from 0 upwards
    mistakes: Mapping[str, Function]  # a misconception -> a function that has it
    starter: Function | None = None  # the faulty code that a find-the-bug exercise begins with
    accepts: Callable[[tuple[Any, ...], Any], bool] | None = None  # where several results are right
    discussion: str = ""  # what an experiment shows
    tolerance: float = 1e-6


@dataclass(frozen=True, kw_only=True)
class Question:
    """A workshop question, answered in words."""

    id: str
    text: str
    answer: str
    marking_points: Sequence[str]
    wrong_answers: Sequence[str]
