"""Who a "he" or "she" is, once its sentence is out of context. In doubt, there is no answer."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from helpers.summarisation.mentions import Mention, Person, Source
from helpers.syntax import Tree
from helpers.text import Phrase, locate

SPEAKER = re.compile(r"""^(He|She)(?= )|(?:, |,["”] )(he|she)(?= (?:said|added|told|noted|says)\b)""")
ANYONE = set("he him his she her someone somebody another one".split())
FURTHEST_BACK = 20  # sentences between a pronoun and the name that it stands for
VERB_LENGTH = 8  # characters after a pronoun that must be as the source has them


class Knowledge(NamedTuple):
    """What resolving a pronoun needs to know of English."""

    parse: Callable[[str], Tree]
    human_nouns: Collection[str]  # such as "spokesman"
    pronouns: Mapping[str, str]  # "he" or "she", for first names that take only one


def lost_pronoun(
    sentence: str, source: Source, k: int, people: Sequence[Person], english: Knowledge
) -> list[Mention]:
    """The "He" that opens the sentence, or the "he" of a closing "he said", if it is clear who that is."""
    start, end = source.sentences[k]
    plain = source.plain[start:end]
    found = SPEAKER.search(plain)
    if not found or not sentence.startswith(source.sentence_texts[k][: found.end() + VERB_LENGTH]):
        return []  # there is none, or the sentence has been cut down round it
    a, b = found.span(found.lastindex or 0)
    earlier = set(re.findall(r"\w+", plain[:a].lower()))
    named = any(e.label == "PER" and start <= e.start < start + a for e in source.entities)
    if named or earlier & ANYONE or any(word in english.human_nouns for word in earlier):
        return []  # the antecedent may be in this very sentence
    person = antecedent(source, k, plain[a:b].lower(), people, english)
    # In "He said that Baker was wrong", he is not Baker.
    return [Mention(a, b, person)] if person and person.surname not in sentence else []


def antecedent(
    source: Source, k: int, pronoun: str, known: Sequence[Person], english: Knowledge
) -> Person | None:
    """Whom the pronoun of sentence k means: the subject of the sentence before, if that has no rival."""
    for start, end in reversed(source.sentences[max(k - FURTHEST_BACK, 0) : k]):
        sentence = source.text[start:end]
        if not re.search(r"[^\W_]", source.plain[start:end]):
            return None  # all quotation, so anyone might be speaking
        subject, others = _humans(source, start, end, english)
        if others or subject is None:
            return None
        name = sentence[subject.start : subject.end]
        if name.lower() != pronoun:
            person = next((person for person in known if person.surname == name), None)
            agrees = person and english.pronouns.get(person.full_name.split()[0], pronoun) == pronoun
            return person if agrees else None
    return None


def _humans(source: Source, start: int, end: int, english: Knowledge) -> tuple[Phrase | None, list[str]]:
    """A sentence's main subject, and the other words in it that might mean a person."""
    sentence = source.text[start:end]
    words, tags, heads, labels = english.parse(sentence)
    at = locate(words, sentence)
    subjects = [i for i, head in enumerate(heads) if labels[i] == "nsubj" and heads[head - 1] == 0]
    if len(subjects) != 1 or source.plain[start + at[subjects[0]][0]] == "_":
        return None, []
    first = last = subjects[0]
    while first and words[first - 1][0].isupper():  # the first name and the title
        first -= 1
    while last + 1 < len(words) and words[last + 1][0].isupper():
        last += 1
    things = [e for e in source.entities if e.label != "PER" and start <= e.start < end]

    def may_be_human(i: int) -> bool:
        if tags[i] == "PROPN" or (i and words[i].istitle() and tags[i] in ("NOUN", "ADJ")):
            return not any(e.start <= start + at[i][0] < e.end for e in things)
        if words[i].lower() in ("he", "she", "his"):  # as in "Baker said he would", unless a rival is found
            return i < first
        return words[i].lower() in (english.human_nouns if tags[i] == "NOUN" else ANYONE)

    others = [words[i] for i in range(len(words)) if not first <= i <= last and may_be_human(i)]
    is_possessor = words[last + 1 : last + 2] in (["'s"], ["’s"])
    return None if is_possessor else Phrase(*at[last], "PER"), others
