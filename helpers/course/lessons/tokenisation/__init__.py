"""Lesson 01."""

from helpers.course.lessons.tokenisation import normalising, sentences, subwords, words
from helpers.course.lessons.tokenisation.workshop import QUESTIONS

EXERCISES = [*words.EXERCISES, *subwords.EXERCISES, *normalising.EXERCISES, *sentences.EXERCISES]

__all__ = ["EXERCISES", "QUESTIONS"]
