"""The one list of exercises and workshop questions. An id starts with its lesson's number, for ever."""

from functools import cache
from importlib import import_module

from helpers.course.exercises import Calculation, Exercise, Question

# Each lesson's module in helpers.course.lessons has a list of EXERCISES and a list of QUESTIONS.
LESSONS = {
    "00": "start_here",
    "01": "tokenisation",
    "02": "classical",
    "03": "embeddings",
    "04": "translation",
    "05": "extraction",
    "06": "answering",
    "07": "topics",
    "08": "summarisation",
}


@cache
def exercises(lesson: str) -> dict[str, Exercise | Calculation]:
    """A lesson's exercises by id, in order."""
    return {item.id: item for item in import_module(f"helpers.course.lessons.{LESSONS[lesson]}").EXERCISES}


@cache
def questions(lesson: str) -> dict[str, Question]:
    """A lesson's workshop questions by id, in order."""
    return {item.id: item for item in import_module(f"helpers.course.lessons.{LESSONS[lesson]}").QUESTIONS}


def exercise(id: str) -> Exercise | Calculation:
    """The exercise with this id."""
    return _find(id, exercises(_lesson_of(id)), "exercise")


def question(id: str) -> Question:
    """The workshop question with this id."""
    return _find(id, questions(_lesson_of(id)), "question")


def _lesson_of(id: str) -> str:
    if not isinstance(id, str) or id[:2] not in LESSONS:
        raise LookupError(f"{id!r} is not an id. An id starts with a lesson's number, like '01-hapaxes'.")
    return id[:2]


def _find[T](id: str, items: dict[str, T], kind: str) -> T:
    if id not in items:
        raise LookupError(f"There is no {kind} {id!r}. This lesson has: {', '.join(items)}.")
    return items[id]
