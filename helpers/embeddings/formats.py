"""word2vec's two file formats.

Both begin with a line "<words> <dimensions>". Then comes each word in UTF-8, a space, and its vector:
as decimals on the same line (text), or as little-endian 32-bit floats (binary).
"""

import re
from pathlib import Path

import numpy as np

from helpers.storage import PathLike, replacing

FLOAT = np.dtype("<f4")
SEPARATOR = re.compile(r"[ \t\r\n]+")  # ASCII only: a word may hold a no-break space


def write_word2vec(path: PathLike, words: list[str], matrix: np.ndarray, binary: bool) -> None:
    """Write the vectors, replacing the file only once they are all there."""
    for word in words:
        if not word or SEPARATOR.search(word):
            raise ValueError(f"Cannot save {word!r}: the format ends a word at white space. Use _ instead.")
    decimals = " ".join(["%.9g"] * matrix.shape[1])  # nine digits give back every float32 exactly
    with replacing(path) as file:
        file.write(b"%d %d\n" % matrix.shape)
        for word, vector in zip(words, matrix.astype(FLOAT, copy=False)):
            numbers = vector.tobytes() if binary else (decimals % tuple(vector.tolist())).encode()
            file.write(b"%s %s\n" % (word.encode(), numbers))


def read_word2vec(path: PathLike, binary: bool) -> tuple[list[str], np.ndarray]:
    """The words and the matrix in a file."""
    file = Path(path).expanduser()
    try:
        return _read_binary(file) if binary else _read_text(file)
    except ValueError as error:
        kind, other = ("binary", "text") if binary else ("UTF-8 text", "binary")
        raise ValueError(
            f"{path} is not in word2vec's {kind} format: {error}. If it is {other}, pass binary={not binary}."
        ) from None


def _shape(header: str) -> tuple[int, int]:
    if not (sizes := re.fullmatch(r"\s*(\d+)\s+([1-9]\d*)\s*", header)):
        raise ValueError("its first line must give the number of words and the number of dimensions")
    return int(sizes[1]), int(sizes[2])


def _read_text(path: Path) -> tuple[list[str], np.ndarray]:
    words, vectors = [], []
    with path.open(encoding="utf-8-sig") as file:
        lines = ((n, text) for n, line in enumerate(file, 1) if (text := line.strip(" \t\n")))
        n_words, dim = _shape(next(lines, (0, ""))[1])
        for number, line in lines:
            word, *rest = SEPARATOR.split(line, maxsplit=1)
            words.append(word)
            vectors.append(_vector("".join(rest).split(), dim, number))
    if len(words) != n_words:
        raise ValueError(f"its first line promises {n_words:,} words, but it holds {len(words):,}")
    return words, np.array(vectors, FLOAT).reshape(n_words, dim)


def _vector(fields: list[str], dim: int, line_number: int) -> np.ndarray:
    if len(fields) != dim:
        raise ValueError(f"line {line_number} has {len(fields)} values after its word, not {dim}")
    try:
        return np.array(fields, FLOAT)
    except ValueError as error:
        raise ValueError(f"on line {line_number}, {error}") from None


def _read_binary(path: Path) -> tuple[list[str], np.ndarray]:
    with path.open("rb") as file:
        n_words, dim = _shape(file.readline(100).decode())
        content = file.read()
    words: list[str] = []
    vectors, start = bytearray(), 0
    for _ in range(n_words):
        space = content.find(b" ", start)
        end = space + 1 + dim * FLOAT.itemsize
        if space < 0 or end > len(content):
            raise ValueError(f"it ends after {len(words):,} of its {n_words:,} words")
        words.append(content[start:space].lstrip(b"\n").decode())  # some writers end a vector with \n
        vectors += content[space + 1 : end]
        start = end
    if content[start:].strip():
        raise ValueError(f"it goes on after the {n_words:,} words that its first line promises")
    # Text such as "0.5 1.0\n" can have just the length of the floats, and would be read as nonsense.
    if re.fullmatch(rb"(?:[-+.\deE]*\d[ \t\r\n]+)+[-+.\deE]*", vectors) and len(vectors) >= 16:
        raise ValueError("its numbers are written as decimals")
    return words, np.frombuffer(vectors, FLOAT).reshape(n_words, dim)
