"""Gather what a corpus says about each pair of names. Learning without labels starts from this."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise

from helpers.extraction.mentions import Candidate, as_candidates
from helpers.text import Phrase
from helpers.validation import require_at_least, require_same_length, require_tokens

type Pair = tuple[str, str]  # (X, Y)
type Contexts = dict[Pair, dict[str, str]]  # each pattern that joins the pair, and a sentence where it does

LINKING_ADJECTIVES = frozenset(["other", "such"])  # these belong to the pattern: "wheat and other crops"


def noun_pairs(words: Sequence[str], tags: Sequence[str], max_gap: int = 4) -> list[Candidate]:
    """Each noun phrase with the next, if at most `max_gap` words part them. They have no heads or labels."""
    require_tokens(words, "words")
    require_tokens(tags, "tags")
    require_same_length(words=words, tags=tags)
    require_at_least(0, max_gap=max_gap)
    tokens, tag_list, sentence = list(words), list(tags), " ".join(words)
    return [
        Candidate(tokens, tag_list, [], [], first, second, sentence)
        for first, second in pairwise(_noun_phrases(words, tags))
        if second.start - first.end <= max_gap
    ]


def pair_contexts(candidates: Iterable[Candidate], name: Callable[[list[str]], str] = " ".join) -> Contexts:
    """The patterns of every pair, both ways round. `name` turns a mention's words into its name.

    "crops such as wheat" gives (wheat, crops) the pattern "Y such as X", and (crops, wheat) "X such as Y".
    """
    contexts: Contexts = {}
    for pair in as_candidates(candidates):
        a, b = (name(pair.words[start:end]) for start, end, _ in (pair.first, pair.second))
        if a != b:
            between = " ".join(["", *pair.between, ""]).lower()
            contexts.setdefault((a, b), {}).setdefault(f"X{between}Y", pair.sentence)
            contexts.setdefault((b, a), {}).setdefault(f"Y{between}X", pair.sentence)
    return contexts


def _noun_phrases(words: Sequence[str], tags: Sequence[str]) -> list[Phrase]:
    """Each run of adjectives and nouns, as far as its last noun."""

    def is_inside(i: int) -> bool:
        return tags[i] in ("ADJ", "NOUN", "PROPN") and words[i].lower() not in LINKING_ADJECTIVES

    phrases = []
    for run in (list(run) for inside, run in groupby(range(len(words)), is_inside) if inside):
        if nouns := [i for i in run if tags[i] != "ADJ"]:
            phrases.append(Phrase(run[0], nouns[-1] + 1, "NP"))
    return phrases
