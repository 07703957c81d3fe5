"""A question's headword: the noun that names what is asked for, as "city" in "What large city ...?"."""

from collections.abc import Sequence

from helpers.validation import require_same_length, require_tokens

ASKING = frozenset("what which who whom whose when where why how".split())
COMMANDS = frozenset("name list give tell define describe".split())
BE = frozenset("is are was were 's 're".split())
# In "what kind of tree", the word that matters is "tree".
EMPTY_NOUNS = frozenset(
    "name names nickname kind kinds type types sort sorts form breed species variety brand one some".split()
)
NOUNS = ("NOUN", "PROPN")
MODIFIERS = ("DET", "ADJ", "NUM", "ADV", "SYM", "X")


def question_word(words: Sequence[str]) -> int | None:
    """The position of the word that asks, if there is one. The words are in lower case."""
    if words and words[0] in COMMANDS:
        return 0
    return next((i for i, word in enumerate(words) if word in ASKING), None)


def headword(words: Sequence[str], tags: Sequence[str]) -> int | None:
    """The position of the last noun in the phrase after the question word, if there is such a phrase.

    >>> headword(["what", "kind", "of", "tree", "is", "it"], ["PRON", "NOUN", "ADP", "NOUN", "AUX", "PRON"])
    3
    """
    require_tokens(tags, "tags")
    require_tokens(words, "words")
    require_same_length(words=words, tags=tags)
    words, tags = list(words), list(tags)
    asking = question_word(words)
    if asking is None or words[asking] in ("when", "where", "why"):
        return None
    rest = words[asking + 1 :]
    if words[asking] == "how":  # "how far", "how many"
        return asking + 1 if rest else None
    linked = bool(rest) and (rest[0] in BE or rest[0] == "of")
    head = _last_noun(words, tags, asking + 1 + linked, linked or words[asking] in COMMANDS)
    while head is not None and words[head] in EMPTY_NOUNS and "of" in words[head + 1 : head + 2]:
        inner = _last_noun(words, tags, head + 2, past_owners=True)
        if inner is None:
            break
        head = inner
    return head


def _last_noun(words: Sequence[str], tags: Sequence[str], start: int, past_owners: bool) -> int | None:
    """ "What is Peru's capital?" asks for a capital, but "What country's capital is Lima?" for a country."""
    head = None
    needs_verb = not past_owners and not {"VERB", "AUX"} & set(tags[start + 1 :])
    for i in range(start, len(words)):
        after_noun = head is not None and tags[head] == "NOUN"
        if after_noun and (tags[i] == "DET" or (needs_verb and words[i].endswith("s"))):
            break  # the tagger often takes a question's verb for a noun: "What country borders Peru?"
        if words[i] == "name" and head is not None:
            break
        if tags[i] in NOUNS or words[i] in EMPTY_NOUNS or _used_as_noun(words, tags, i, head):
            head = head if after_noun and tags[i] == "PROPN" and past_owners else i
        elif words[i] in ("'s", "'") and past_owners:
            head = head if "name" in words[i + 1 : i + 2] else None
        elif not (tags[i] in MODIFIERS or words[i] == '"' or _before_noun(words, tags, i, start, head)):
            break
    return head


def _before_noun(words: Sequence[str], tags: Sequence[str], i: int, start: int, head: int | None) -> bool:
    """Whether word i is inside the phrase, as in "the oldest living thing" or "a red and blue flag"."""
    if i == start:
        return words[i].endswith(("ing", "ed")) and tags[i + 1 : i + 2] in (["NOUN"], ["ADJ"])
    return head is None and tags[i] in ("VERB", "CCONJ", "PUNCT", "PRON") and words[i] != "?"


def _used_as_noun(words: Sequence[str], tags: Sequence[str], i: int, head: int | None) -> bool:
    """Whether the phrase would otherwise end with no noun, as in "What relative of the racoon ...?"."""
    return head is None and tags[i] == "ADJ" and tags[i + 1 : i + 2] in (["ADP"], ["AUX"])
