"""Count the words between spaces, as `Counter(text.split())` does, without making a string for each token."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from helpers.compiling import inner_loop, njit
from helpers.validation import require_text

BATCH = 2**16  # characters: few enough to stay in the processor's cache
PIECE = re.compile(rf".{{1,{BATCH}}}\S*", re.DOTALL)
SPACE = ord(" ")
IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])  # U+3000 is the last space
SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # multiplying by this mixes a number into the top bits
WORD = np.dtype([("hash", np.uint64), ("start", np.int64), ("count", np.int64)])


class WordCounts(NamedTuple):
    """The distinct words in order of first occurrence, as code points, each followed by a space."""

    letters: np.ndarray
    counts: np.ndarray


def code_points(text: str) -> np.ndarray:
    """The characters as numbers, for compiled code."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32)


def count_words(texts: Iterable[str]) -> WordCounts:
    """Each distinct word, and how often it occurs."""
    letters, words, slots = np.zeros(0, np.int32), np.zeros(0, WORD), np.zeros(0, np.int32)
    n_letters = n_words = 0
    for batch in _batches(texts):
        letters = _with_room(letters, n_letters + len(batch))
        words = _with_room(words, n_words + len(batch) // 2 + 1)
        if len(slots) < 2 * len(words):
            slots = _hash_table(words["hash"][:n_words].copy(), 2 * len(words))
        unused = np.empty(len(batch) // 2, np.int32)
        n_letters, n_words = _count(code_points(batch), letters, words, slots, unused, n_letters, n_words)
    return WordCounts(letters[:n_letters], words["count"][:n_words].copy())


@njit(cache=True)
def number_words(text: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For one text that ends in a space: its distinct words' letters, their starts, and each token's word."""
    most, n_slots = len(text) // 2, 1
    while n_slots < len(text):
        n_slots *= 2
    letters, words, numbers = np.empty(len(text), np.int32), np.empty(most, WORD), np.empty(most, np.int32)
    slots = np.zeros(n_slots, np.int32)
    n_letters, n_words = _count(text, letters, words, slots, numbers, 0, 0)
    starts = np.full(n_words + 1, n_letters)
    for w in range(n_words):
        starts[w] = words[w]["start"]
    return letters[:n_letters], starts, numbers


@inner_loop
def is_space(letter: int) -> bool:
    """`str.isspace`, for a code point."""
    return IS_SPACE[min(letter, len(IS_SPACE) - 1)]


def _batches(texts: Iterable[str]) -> Iterator[str]:
    """The texts, joined or cut between words into pieces of about one size, each ending in a space."""
    batch, size = [], 0
    for text in texts:
        require_text(text, "Each text")
        for piece in PIECE.findall(text) if len(text) > BATCH else [text]:
            batch.append(piece)
            size += len(piece) + 1
            if size >= BATCH:
                yield " ".join([*batch, ""])
                batch, size = [], 0
    yield " ".join([*batch, ""])


def _with_room(array: np.ndarray, size: int) -> np.ndarray:
    """The array, or a longer copy whose length is a power of two."""
    if len(array) >= size:
        return array
    longer = np.zeros(1 << size.bit_length(), array.dtype)
    longer[: len(array)] = array
    return longer


@njit(cache=True)
def _hash_table(hashes: np.ndarray, size: int) -> np.ndarray:
    """Each slot holds a word's number plus one, or 0 if it is free."""
    slots = np.zeros(size, np.int32)
    for w in range(len(hashes)):
        slot = int(hashes[w] >> np.uint64(33)) & (size - 1)
        while slots[slot]:
            slot = (slot + 1) & (size - 1)
        slots[slot] = w + 1
    return slots


@inner_loop
def _count(
    text: np.ndarray,
    letters: np.ndarray,
    words: np.ndarray,
    slots: np.ndarray,
    numbers: np.ndarray,
    start: int,
    n_words: int,
) -> tuple[int, int]:
    """Copy each token to the end of `letters`, and leave it there only if it is new. Note its number."""
    end, code, n_tokens = start, np.uint64(0), 0
    for letter in text:
        if not is_space(letter):
            letters[end] = letter
            end, code = end + 1, (code ^ np.uint64(letter)) * SCRAMBLE
        elif end > start:
            letters[end] = SPACE
            slot = int(code >> np.uint64(33)) & (len(slots) - 1)
            while slots[slot] and not _is_word(words[slots[slot] - 1], code, letters, start):
                slot = (slot + 1) & (len(slots) - 1)
            if slots[slot] == 0:
                words[n_words]["hash"], words[n_words]["start"], words[n_words]["count"] = code, start, 0
                slots[slot] = n_words = n_words + 1
                start = end + 1
            numbers[n_tokens] = w = slots[slot] - 1
            words[w]["count"] += 1
            end, code, n_tokens = start, np.uint64(0), n_tokens + 1
    return start, n_words


@njit(cache=True, inline="always")
def _is_word(word: np.void, code: np.uint64, letters: np.ndarray, start: int) -> bool:
    """Whether the token at `start`, whose hash is `code`, is this word."""
    if word["hash"] != code:
        return False
    i = word["start"]
    while letters[i] == letters[start] != SPACE:
        i, start = i + 1, start + 1
    return letters[i] == letters[start]
