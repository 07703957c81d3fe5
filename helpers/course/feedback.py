"""What a lesson's cells call: `check`, `hint` and `ask`, and for instructors, the answers."""

import textwrap
from collections import Counter
from typing import Any

from helpers.course import registry
from helpers.course.exercises import Calculation
from helpers.course.judging import Verdict, judge
from helpers.course.source import Markdown, show

HEADLINES = {"right": "✓ Right", "wrong": "✗ Not yet", "not attempted": "○ Not attempted"}

_hints_given: Counter[str] = Counter()


def check(id: str, answer: Any) -> Verdict:
    """Say whether your answer, a value or a function, is right. It never raises an exception."""
    try:
        exercise = registry.exercise(id)
    except LookupError as error:
        print(error)
        return Verdict("wrong", str(error))
    verdict = judge(exercise, answer)
    print(f"{HEADLINES[verdict.status]}: {exercise.title}")
    if verdict.details:
        print(textwrap.indent(verdict.details, "  "))
    if verdict.misconception:
        print(textwrap.fill(f"  Likely cause: {verdict.misconception}", 100, subsequent_indent="  "))
    elif verdict.status == "wrong":
        print(f'  For help, run hint("{id}").')
    return verdict


def hint(id: str) -> None:
    """Print a hint. Each call adds another, until there are no more."""
    hints = registry.exercise(id).hints
    _hints_given[id] += 1
    for number, text in enumerate(hints[: _hints_given[id]], start=1):
        print(textwrap.fill(f"Hint {number} of {len(hints)}: {text}", 100, subsequent_indent="  "))


def ask(id: str) -> Markdown:
    """A workshop question."""
    return Markdown(f"**Question.** {registry.question(id).text}")


def solution(id: str) -> Any:
    """An exercise's answer: a value, or a function."""
    exercise = registry.exercise(id)
    return exercise.solution() if isinstance(exercise, Calculation) else exercise.solution


def show_solution(id: str) -> Markdown:
    """An exercise's worked solution, with the mistakes that `check` recognises."""
    exercise = registry.exercise(id)
    if isinstance(exercise, Calculation):
        worked = f"`{_rounded(exercise.solution())}`\n\n{exercise.working}"
        mistakes = [f"`{_rounded(value)}`: {cause}" for cause, value in exercise.mistakes.items()]
    else:
        worked = f"{show(exercise.solution).text}\n\n{exercise.discussion}"
        mistakes = list(exercise.mistakes)
    return Markdown(f"**{exercise.title}**\n\n{worked}\n\n{_listed('Usual mistakes', mistakes)}")


def model_answer(id: str) -> Markdown:
    """A workshop question with its model answer, its marking points and the usual wrong answers."""
    question = registry.question(id)
    points = _listed("Marking points", list(question.marking_points))
    wrong = _listed("Usual wrong answers", list(question.wrong_answers))
    return Markdown(f"{ask(id).text}\n\n**Model answer.** {question.answer}\n\n{points}\n\n{wrong}")


def _rounded(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_rounded, value))}]"
    return f"{value:.4g}" if isinstance(value, float) else repr(value)


def _listed(heading: str, items: list[str]) -> str:
    return f"**{heading}**\n\n" + "\n".join(f"- {item}" for item in items)
