"""Checks on arguments, so that a slip gives a clear error instead of a plausible wrong answer."""

from collections.abc import Iterable, Sequence, Sized
from numbers import Integral
from typing import Any


class NotFittedError(AttributeError):
    """A model was used before `fit`."""


class Model:
    """The base of every model: `fit` sets the learned attributes, whose names end in an underscore."""

    def __getattr__(self, name: str) -> Any:
        # Python calls this only for an attribute that is missing.
        model = type(self).__name__
        if name.endswith("_") and not name.startswith("_") and not any(k.endswith("_") for k in vars(self)):
            raise NotFittedError(f"This {model} has not been trained: call fit first.")
        raise AttributeError(f"{model!r} object has no attribute {name!r}")


def require_text(text: object, name: str = "text") -> None:
    """Refuse anything but a string."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a string, not {type(text).__name__}.")


def require_tokens(tokens: object, name: str = "tokens") -> None:
    """Refuse a string where a list of tokens belongs: it would be read letter by letter."""
    if isinstance(tokens, str | bytes):
        raise TypeError(f"{name} must be a list of strings, not one string. Split it first.")


def require_at_least(minimum: int, **numbers: object) -> None:
    """Refuse any of the named numbers that is not a whole number of `minimum` or more."""
    for name, number in numbers.items():
        if not isinstance(number, Integral) or int(number) < minimum:
            raise ValueError(f"{name} must be a whole number of at least {minimum}, not {number!r}.")


def require_same_length(**sequences: Sized) -> None:
    """Refuse sequences that should pair up and do not."""
    if len({len(sequence) for sequence in sequences.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(sequence)}" for name, sequence in sequences.items())
        raise ValueError(f"These must be the same length, but {lengths}.")


def as_sentences(sentences: Iterable[Sequence[str]], name: str = "sentences") -> list[Sequence[str]]:
    """The token lists in a list, so that a one-shot generator can be read more than once."""
    listed = list(sentences)
    if isinstance(sentences, str) or any(isinstance(sentence, str | bytes) for sentence in listed):
        raise TypeError(f"{name} must be a list of lists of strings, such as [['a', 'cat'], ['a', 'dog']].")
    return listed
