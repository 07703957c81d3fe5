"""Throw away what a task does not need: case, punctuation and stop words."""

from collections.abc import Collection, Iterable

from helpers.validation import require_tokens


def is_word(token: str) -> bool:
    """Whether the token has a letter or a digit, in any script."""
    return token.isalnum() or any(character.isalnum() for character in token)


def clean(tokens: Iterable[str], stop_words: Collection[str] = ()) -> list[str]:
    """The tokens in lower case, without punctuation, symbols or stop words.

    >>> clean(["The", "cat", "’s", "out", "!"], stop_words={"the", "'s"})
    ['cat', 'out']
    """
    require_tokens(tokens)
    require_tokens(stop_words, "stop_words")
    words = (token.lower().replace("’", "'") for token in tokens if is_word(token))
    return [word for word in words if word not in stop_words]
