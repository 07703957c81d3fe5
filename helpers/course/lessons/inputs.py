"""Random inputs for checks. They come from few symbols, so that repeats and ties turn up early."""

from random import Random

WORDS = "the a cat dog sat ran on mat and saw".split()


def tokens(rng: Random, size: int) -> list[str]:
    """`size` words, with repeats."""
    return rng.choices(WORDS[: 2 + size // 2], k=size)


def sentences(rng: Random, size: int) -> list[list[str]]:
    """One or more sentences, none of them empty."""
    return [tokens(rng, rng.randint(1, 2 + size)) for _ in range(1 + size // 3)]


def word(rng: Random, size: int, letters: str = "abc") -> str:
    """A string of `size` letters."""
    return "".join(rng.choices(letters, k=size))
