"""Lesson 06."""

from helpers.course.lessons.answering import databases, finding, reading
from helpers.course.lessons.answering.workshop import QUESTIONS

EXERCISES = [*finding.EXERCISES, *reading.EXERCISES, *databases.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
