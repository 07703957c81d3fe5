"""Lesson 05."""

from helpers.course.lessons.extraction import relations, taggers, tags, unlabelled
from helpers.course.lessons.extraction.workshop import QUESTIONS

EXERCISES = [*tags.EXERCISES, *taggers.EXERCISES, *relations.EXERCISES, *unlabelled.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
