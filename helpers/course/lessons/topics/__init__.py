"""Lesson 07."""

from helpers.course.lessons.topics import judging, mixtures, sampling
from helpers.course.lessons.topics.workshop import QUESTIONS

EXERCISES = [*mixtures.EXERCISES, *sampling.EXERCISES, *judging.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
