"""Lesson 02."""

from helpers.course.lessons.classical import bags, language_models, parsing, tagging
from helpers.course.lessons.classical.workshop import QUESTIONS

EXERCISES = [*language_models.EXERCISES, *bags.EXERCISES, *tagging.EXERCISES, *parsing.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
