"""Lesson 03."""

from helpers.course.lessons.embeddings import counts, maps, networks, sampling
from helpers.course.lessons.embeddings.workshop import QUESTIONS

EXERCISES = [*counts.EXERCISES, *networks.EXERCISES, *sampling.EXERCISES, *maps.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
