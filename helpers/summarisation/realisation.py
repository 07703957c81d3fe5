"""Make sentences from different places read as one text: full names first, surnames after, no lost "he"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from helpers.summarisation import mentions
from helpers.summarisation.mentions import Knowledge, Person, Source
from helpers.validation import require_tokens

NOT_BEFORE_A_PERSON = set("the a an of in at near The A An Sir Dame Lord Lady".split())


class Mention(NamedTuple):
    start: int
    end: int
    person: Person
    fixed: bool = False  # as after a title: "Mr Baker" is left as it is


class Place(NamedTuple):
    document: int
    sentence: int


def realise(sentences: Sequence[str], sources: Sequence[Source], english: Knowledge) -> list[str]:
    """The sentences, in the order given, with their mentions of people rewritten where that is safe."""
    require_tokens(sentences, "sentences")
    texts = [source.text for source in sources]
    places = [origin(sentence, sources) for sentence in sentences]
    known = {d: mentions.people(sources[d], texts) for d in {place.document for place in places if place}}
    found: list[list[Mention]] = []
    for sentence, place, previous in zip(sentences, places, [None, *places]):
        if place is None:
            found.append([])
            continue
        source, people = sources[place.document], known[place.document]
        found.append(list(_names(sentence, source, place.sentence, people)))
        if previous != (place.document, place.sentence - 1):
            found[-1] += _lost_pronoun(sentence, source, place.sentence, people, english)
    return rewrite(sentences, found)


def rewrite(sentences: Sequence[str], found: Sequence[Sequence[Mention]]) -> list[str]:
    """Give each person's full name at the first mention, and the surname at later ones."""
    introduced: set[Person] = set()
    rewritten = []
    for sentence, its_mentions in zip(sentences, found):
        text, position = "", 0
        for start, end, person, fixed in sorted(its_mentions):
            name = person.surname if person in introduced else person.full_name
            name = sentence[start:end] if fixed else name
            if name == person.full_name:
                introduced.add(person)
            text, position = text + sentence[position:start] + name, end
        rewritten.append(text + sentence[position:])
    return rewritten


def origin(sentence: str, sources: Sequence[Source]) -> Place | None:
    """The one source sentence that this is, or else that it was cut down from."""
    originals = {
        Place(d, k): source.text[start:end]
        for d, source in enumerate(sources)
        for k, (start, end) in enumerate(source.sentences)
    }
    words = re.findall(r"\w+", sentence.lower())
    places = [place for place, original in originals.items() if original == sentence] or [
        place for place, original in originals.items() if _holds_in_order(original, words)
    ]
    # A story that was sent twice gives two places, which are as good as one.
    alike = {(sources[d].text[: sources[d].sentences[k][1]]) for d, k in places}
    return places[0] if len(alike) == 1 else None


def _holds_in_order(original: str, words: list[str]) -> bool:
    remaining = iter(re.findall(r"\w+", original.lower()))
    return all(word in remaining for word in words)


def _names(sentence: str, source: Source, k: int, people: Sequence[Person]) -> Iterator[Mention]:
    """The names outside quotations. Only a surname that the source itself uses alone replaces a full name."""
    start, end = source.sentences[k]
    original, plain = source.text[start:end], mentions.unquoted(source.text)[start:end]
    if sentence != original:
        if plain != original:
            return
        plain = sentence
    for person in people:
        uses = list(mentions.occurrences(person, source.text))
        bare = [use for use in uses if use[0] == person.surname]
        things = [e for e in source.entities if e.label != "PER"]
        if any(
            e.start < use.end() and use.start() < e.end
            for use in bare
            for e in things
            if start <= e.start < end
        ):
            continue  # here it is a company or a place
        for found in mentions.occurrences(person, plain):
            before, _ = mentions.neighbours(plain, *found.span())
            titled = found[0] == person.surname and before in mentions.TITLES
            fixed = not bare or titled or before in NOT_BEFORE_A_PERSON or _acts_as_thing(person, source.text)
            yield Mention(*found.span(), person, fixed)


def _acts_as_thing(person: Person, text: str) -> bool:
    """As in "Ford said it would", where Ford is not Henry Ford."""
    name = re.escape(person.surname)
    return bool(
        re.search(rf"\b{name}(?:,? which\b| \w+ (?:its\b|(?:that )?it (?:will|would|has|had)\b))", text)
    )


def _lost_pronoun(
    sentence: str, source: Source, k: int, people: Sequence[Person], english: Knowledge
) -> list[Mention]:
    """The "He" that opens the sentence, or the "he" of a closing "he said", if it is clear who that is."""
    start, end = source.sentences[k]
    plain = mentions.unquoted(source.text)[start:end]
    found = mentions.SPEAKER.search(plain)
    if not found or sentence[: found.end() + 8] != source.text[start:end][: found.end() + 8]:
        return []
    a, b = found.span(found.lastindex or 0)
    earlier = set(re.findall(r"\w+", plain[:a].lower()))
    named = any(e.label == "PER" and start <= e.start < start + a for e in source.entities)
    if named or earlier & mentions.ANYONE or any(word in english.human_nouns for word in earlier):
        return []  # the antecedent may be in this very sentence
    person = mentions.antecedent(source, k, plain[a:b].lower(), people, english)
    # In "He said that Baker was wrong", he is not Baker.
    return [Mention(a, b, person)] if person and person.surname not in sentence else []
