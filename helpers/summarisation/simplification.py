"""Shorter versions of a sentence, made by deleting parts that its main claim does not rest on."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from helpers.summarisation.mentions import unquoted
from helpers.syntax import Tree
from helpers.syntax.trees import dependents
from helpers.text import Phrase, locate

NEGATIONS = (
    "not n't n’t no never none nobody nothing neither nor without hardly few denied denies except".split()
)
HEDGES = """if unless until provided assuming only may might could perhaps possibly probably likely unlikely
allegedly alleged reportedly supposedly apparently according rumour rumours rumor rumors unconfirmed claim
claims claimed falsely wrongly false untrue sources critics some subject pending""".split()
PROTECTED = frozenset(NEGATIONS + HEDGES)
# A forecast or an opinion is only somebody's, and a pronoun may point at the speaker.
NEEDS_A_SPEAKER = frozenset(
    (
        "will would should could may might must ought i we my our us me he she his her him it its they "
        "their them"
    ).split()
)
SAYING = ("said", "says", "announced", "added", "noted")
OPENING = re.compile(
    r"(?:However|Meanwhile|Moreover|Furthermore|Nevertheless|Separately|In addition|For example|As a result"
    r"|(?:Although|Despite|Speaking|Addressing|Commenting|In an? (?:statement|speech|interview))\b.*) ?,"
)
MIN_WORDS, MAX_CUTS = 3, 4


class Simplified(NamedTuple):
    """One version of a sentence."""

    text: str
    removed: tuple[str, ...]  # the kinds of part that are gone


def simplify(sentence: str, tree: Tree) -> list[Simplified]:
    """The sentence itself, and then what is left after each combination of safe cuts."""
    words = [word.lower() for word in tree.words]
    cuts = [*openings(tree), *asides(tree), *attributions(tree)] if unquoted(sentence) == sentence else []
    safe = sorted(cut for cut in cuts if PROTECTED.isdisjoint(words[cut.start : cut.end]))[:MAX_CUTS]
    candidates = {sentence: Simplified(sentence, ())}
    for size in range(1, len(safe) + 1):
        for chosen in combinations(safe, size):
            if all(a.end <= b.start for a, b in pairwise(chosen)):
                text = _without(sentence, tree, chosen)
                if len(text.split()) >= MIN_WORDS:
                    candidates.setdefault(text, Simplified(text, tuple(cut.label for cut in chosen)))
    return list(candidates.values())


def asides(tree: Tree) -> Iterator[Phrase]:
    """Appositives ("Lee, a banker,") and non-restrictive clauses ("Lee, who left,"), with their commas."""
    words = tree.words
    for i, label in enumerate(tree.labels):
        if label != "appos" and not label.startswith("acl"):
            continue
        start, end = extent(tree, i)
        if start < 2 or words[start - 1] != "," or words[end : end + 1] not in ([","], ["."]):
            continue
        if words[end + 1 : end + 2] in (["and"], ["or"]) or "," in words[start:end]:
            continue  # a list, or the parser has taken in too much
        end += words[end] == "," and _closes_only_the_aside(tree, start)
        if label == "appos" and words[start] in ("a", "an", "the") and "and" not in words[start:end]:
            yield Phrase(start - 1, end, "appositive")
        elif label.startswith("acl") and words[start] in ("which", "who", "whose"):
            yield Phrase(start - 1, end, "non-restrictive clause")


def attributions(tree: Tree) -> Iterator[Phrase]:
    """Who said it, at either end of the sentence. "Denied", "hoped" and the like always stay."""
    words = [word.lower() for word in tree.words]
    for verb in (i for i, word in enumerate(words) if word in SAYING):
        subjects = [i for i, head in enumerate(tree.heads) if head == verb + 1 and tree.labels[i] == "nsubj"]
        start, end = extent(tree, subjects[0]) if subjects else (0, -1)
        if end != verb:
            continue
        if start and words[start - 1] == "," and words[verb + 1 :] == ["."]:
            cut, claim = Phrase(start - 1, verb + 1, "attribution"), words[:start]
        elif start == 0 and tree.heads[verb] == 0 and _clause_follows(tree, verb):
            cut, claim = Phrase(0, verb + 1 + (words[verb + 1] == "that"), "attribution"), words[verb + 1 :]
        else:
            continue
        if NEEDS_A_SPEAKER.isdisjoint(claim):
            yield cut


def openings(tree: Tree) -> Iterator[Phrase]:
    """An opening adverbial that only sets the scene. "In Japan," limits the claim, and stays."""
    for i, label in enumerate(tree.labels):
        if label in ("advmod", "advcl", "obl"):
            start, end = extent(tree, i)
            if start == 0 and OPENING.fullmatch(" ".join(tree.words[: end + 1])):
                yield Phrase(0, end + 1, "opening adverbial")


def extent(tree: Tree, word: int) -> tuple[int, int]:
    """The span of a word and all that depends on it, without punctuation at its edges."""
    below, reached = dependents(tree.heads), [word + 1]
    for head in reached:
        reached += below[head]
    kept = [i for i in reached if tree.tags[i - 1] != "PUNCT"] or [word + 1]
    return min(kept) - 1, max(kept)


def _closes_only_the_aside(tree: Tree, start: int) -> bool:
    """An aside in the subject takes both commas. Elsewhere, the second may also end a clause."""
    subjects = (i for i, label in enumerate(tree.labels) if label.startswith("nsubj"))
    return any(extent(tree, i)[0] < start < extent(tree, i)[1] for i in subjects)


def _clause_follows(tree: Tree, verb: int) -> bool:
    """Whether all that follows the verb is one clause with a subject."""
    after = [i for i in dependents(tree.heads)[verb + 1] if i > verb + 1 and tree.tags[i - 1] != "PUNCT"]
    if len(after) != 1 or tree.labels[after[0] - 1] != "ccomp" or "that" in tree.words[verb + 2 :]:
        return False
    return any(head == after[0] and label.startswith("nsubj") for head, label in zip(tree.heads, tree.labels))


def _without(sentence: str, tree: Tree, cuts: tuple[Phrase, ...]) -> str:
    at, text = locate(tree.words, sentence), sentence
    for start, end, _ in reversed(cuts):
        text = text[: at[start][0]] + text[at[end - 1][1] :]
    text = text.strip()
    keeps_its_case = cuts[0].start or not re.match(r"[a-z]+\b", text)  # as "eBay" does
    return text if keeps_its_case else text[0].upper() + text[1:]
