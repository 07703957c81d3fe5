"""Lesson 08."""

from helpers.course.lessons.summarisation import choosing, discourse, several, writing
from helpers.course.lessons.summarisation.workshop import QUESTIONS

EXERCISES = [*choosing.EXERCISES, *discourse.EXERCISES, *several.EXERCISES, *writing.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
