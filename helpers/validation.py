"""Checks on arguments, so that a slip gives a clear error instead of a plausible wrong answer."""

import inspect
from collections.abc import Collection, Iterable, Sequence, Sized
from numbers import Integral, Real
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

    def settings(self) -> dict[str, Any]:
        """The arguments of the constructor."""
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}


def require_text(text: object, name: str = "text") -> None:
    """Refuse anything but a string."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a string, not {type(text).__name__}.")


def require_tokens(tokens: object, name: str = "tokens") -> None:
    """Refuse a string where a list of tokens belongs: it would be read letter by letter."""
    if isinstance(tokens, str | bytes):
        raise TypeError(f"{name} must be a list of strings, not one string. Split it first.")
    if isinstance(tokens, list) and tokens and isinstance(tokens[0], list):
        raise TypeError(f"{name} must be a list of strings, not a list of lists.")


def require_at_least(minimum: int, **numbers: object) -> None:
    """Refuse any of the named numbers that is not a whole number of `minimum` or more."""
    for name, number in numbers.items():
        if not isinstance(number, Integral) or int(number) < minimum:
            raise ValueError(f"{name} must be a whole number of at least {minimum}, not {number!r}.")


def require_at_most(limit: int, **numbers: int) -> None:
    """Refuse any of the named numbers that is past a stated limit."""
    for name, number in numbers.items():
        if number > limit:
            raise ValueError(f"{name} can be at most {limit:,}, not {number:,}.")


def require_positive(**numbers: object) -> None:
    """Refuse any of the named numbers that is not above zero and finite."""
    for name, number in numbers.items():
        if not isinstance(number, Real) or not 0 < float(number) < float("inf"):
            raise ValueError(f"{name} must be a number above 0, not {number!r}.")


def require_choice(choices: Collection[object], **values: object) -> None:
    """Refuse any of the named values that is not one of the choices."""
    for name, value in values.items():
        if value not in choices:
            raise ValueError(f"{name} cannot be {value!r}. Choose from: {', '.join(map(str, choices))}.")


def require_same_length(**sequences: Sized) -> None:
    """Refuse sequences that should pair up and do not."""
    if len({len(sequence) for sequence in sequences.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(sequence)}" for name, sequence in sequences.items())
        raise ValueError(f"These must be the same length, but {lengths}.")


def as_sentences[S](sentences: Iterable[S], name: str = "sentences") -> list[S]:
    """The token lists in a list, so that a one-shot generator can be read more than once."""
    listed = list(sentences)
    if isinstance(sentences, str) or any(issubclass(kind, str | bytes) for kind in set(map(type, listed))):
        raise TypeError(f"{name} must be a list of lists of strings, such as [['a', 'cat'], ['a', 'dog']].")
    return listed


def as_parallel(**corpora: Iterable[Sequence[Any]]) -> list[list[Sequence[Any]]]:
    """Several lists of sentences, such as words and their tags, checked to match token for token."""
    listed = {name: as_sentences(corpus, name) for name, corpus in corpora.items()}
    require_same_length(**listed)
    for number, sizes in enumerate(zip(*(map(len, corpus) for corpus in listed.values()))):
        if sizes.count(sizes[0]) < len(sizes):
            lengths = " and ".join(f"{size} in {name}" for name, size in zip(listed, sizes))
            raise ValueError(f"Sentence {number} has {lengths}. They must be the same length.")
    return list(listed.values())
