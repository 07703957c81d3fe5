"""Lesson 04."""

from helpers.course.lessons.translation import alignment, attention, scoring, searching
from helpers.course.lessons.translation.workshop import QUESTIONS

EXERCISES = [*scoring.EXERCISES, *alignment.EXERCISES, *attention.EXERCISES, *searching.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
