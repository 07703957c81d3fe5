"""The course's machinery: showing source, checking exercises, and asking workshop questions."""

from helpers.course.feedback import ask, check, hint, model_answer, show_solution, solution
from helpers.course.source import show

__all__ = ["ask", "check", "hint", "model_answer", "show", "show_solution", "solution"]
