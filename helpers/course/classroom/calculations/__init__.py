"""Calculation questions with fresh numbers. The helpers work out every answer."""

from collections.abc import Callable
from random import Random

from helpers.course.classroom.calculations.algorithms import beam_search, bpe_merges, em_step, gibbs_step, mmr
from helpers.course.classroom.calculations.problems import Problem
from helpers.course.classroom.calculations.scores import bleu, entity_f1, mrr, rouge

MAKERS: dict[str, list[Callable[[Random], Problem]]] = {
    "01": [bpe_merges],
    "04": [em_step, beam_search, bleu],
    "05": [entity_f1],
    "06": [mrr],
    "07": [gibbs_step],
    "08": [mmr, rouge],
}


def calculations(lesson: str, variant: int) -> list[Problem]:
    """A lesson's calculation questions. The same variant always gives the same ones."""
    return [make(Random(f"{make.__name__} {variant}")) for make in MAKERS.get(lesson, [])]
