"""How WordPiece, the subword tokeniser of BERT, splits a word once it has a vocabulary.

Training is left out. It is BPE's loop, with each pair's count divided by the counts of its two halves.
"""

from collections.abc import Collection

from helpers.validation import require_text, require_tokens

LONGEST_WORD = 100  # as in BERT: anything longer is unknown


def wordpiece_split(word: str, vocabulary: Collection[str]) -> list[str]:
    """Take the longest piece that the vocabulary has, again and again. "##" marks a continuation.

    >>> wordpiece_split("lowest", {"lo", "low", "##e", "##est"})
    ['low', '##est']
    """
    require_text(word, "word")
    require_tokens(vocabulary, "vocabulary")
    pieces, start = [], 0
    while start < len(word):
        mark = "##" if start else ""
        ends = (end for end in range(len(word), start, -1) if mark + word[start:end] in vocabulary)
        if len(word) > LONGEST_WORD or (end := next(ends, None)) is None:
            return ["[UNK]"]  # the whole word is lost, not just the part that failed
        pieces.append(mark + word[start:end])
        start = end
    return pieces
