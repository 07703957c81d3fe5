"""The named entities of raw text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from helpers import datasets
from helpers.english.cache import trained
from helpers.english.structure import PLAIN_MARKS
from helpers.english.words import split_sentences
from helpers.extraction.entities import Entity, EntityTagger
from helpers.text import Phrase, iob_to_spans, locate, spans_to_iob, tokenise

type Example = tuple[list[str], list[str]]  # words, and their tags

NAMES = ("PER", "ORG", "LOC")
COMPANY_ENDINGS = "Inc Inc Inc Corp Corp Co Ltd Plc PLC Inc. Corp. Co. AG SA NV N.V. Group".split()
TRADES = "Industries Holdings International Systems Resources Financial Energy Oil Bank Airlines".split()
NEWSWIRE_SPELLINGS = {"million": "mln", "percent": "pct", "cents": "cts"}
LONGEST_SHORT_FORM = 10  # words
N_SEMCOR = 2500  # sentences, to keep training quick


def entities(text: str) -> list[list[Entity]]:
    """Each sentence's names (PER, ORG, LOC), times and amounts. Offsets count from the start of the text."""
    sentences = split_sentences(text)
    words = [tokenise(sentence) for sentence in sentences]
    plain = [[word.translate(PLAIN_MARKS) for word in tokens] for tokens in words]
    found = []
    for (offset, _), sentence, tokens, tags in zip(
        locate(sentences, text), sentences, words, entity_tagger().predict(plain)
    ):
        at = locate(tokens, sentence)
        spans = [(offset + at[i][0], offset + at[j - 1][1], label) for i, j, label in iob_to_spans(tags)]
        found.append([Entity(text[start:end], label, start, end) for start, end, label in spans])
    return _with_short_forms(found)


def _with_short_forms(sentences: list[list[Entity]]) -> list[list[Entity]]:
    """After "Sealy Inc", "Sealy" is that company, and not a person."""
    companies = [entity.text.split() for found in sentences for entity in found if entity.label == "ORG"]
    full = [name for name in companies if name[-1] in COMPANY_ENDINGS]
    short = {tuple(name[:n]) for name in full for n in range(min(len(name), LONGEST_SHORT_FORM + 1))}
    return [
        [e._replace(label="ORG") if e.label == "PER" and tuple(e.text.split()) in short else e for e in found]
        for found in sentences
    ]


@cache
def entity_tagger() -> EntityTagger:
    """The entity tagger, trained on IEER's news and SemCor's names, with gazetteers."""

    def train() -> EntityTagger:
        rng, news = Random(0), datasets.named_entities("ieer", "train")
        examples = [*zip(*news), *_semcor_names(rng)]
        lists = datasets.gazetteers()
        examples += _business_news(examples, _name_parts(examples, lists, rng), rng)
        return EntityTagger(gazetteers=lists, epochs=6, dropout=0.4).fit(*zip(*examples))

    corpora = ["ieer", "semcor", "gazetteers", "names", "wordnet"]
    return trained("entities.npz", train, EntityTagger.load, corpora)


def _semcor_names(rng: Random) -> list[Example]:
    """Sentences with names. SemCor marks no dates or amounts, so those that seem to hold one are left out."""
    unmarked = re.compile(
        r"\d|\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun|yester|to)?day|week|month|year|two|three|four|five)s?\b"
        + "".join(rf"|\b{month}\b" for month in datasets.entities.MONTHS)
    )
    usable = [
        (words, tags)
        for words, tags in zip(*datasets.named_entities("semcor", "train"))
        if set(tags) != {"O"} and not unmarked.search(" ".join(words))
    ]
    return rng.sample(usable, min(N_SEMCOR, len(usable)))


def _name_parts(examples: Sequence[Example], lists: dict[str, list[str]], rng: Random) -> list[str]:
    """Words that a company might be named after."""
    seen = {w for words, tags in examples for w, tag in zip(words, tags) if tag[2:] in NAMES and w.istitle()}
    kinds = ("first name", "person", "place", "common noun")
    return sorted(seen) + [
        name.split()[-1].title() for kind in kinds for name in rng.sample(lists[kind], 1000)
    ]


def _business_news(examples: Sequence[Example], stems: list[str], rng: Random) -> list[Example]:
    """The corpora name few companies. So copy sentences, with invented ones and newswire's spellings."""

    def company() -> list[str]:
        name = rng.sample(stems, rng.choice([1, 1, 2, 2, 3])) + rng.sample(TRADES, rng.choice([0, 1]))
        if len(name) > 1 and rng.random() < 0.15:
            name.insert(1, rng.choice(["and", "&", "-"]))
        return [*name, rng.choice(COMPANY_ENDINGS)]

    def rewritten(words: list[str], tags: list[str]) -> Iterator[tuple[list[str], str]]:
        position = 0
        for start, end, label in iob_to_spans(tags):
            yield words[position:start], ""
            piece, position = [NEWSWIRE_SPELLINGS.get(word, word) for word in words[start:end]], end
            if label == "ORG" or (label in NAMES and (start == 0 or rng.random() < 0.3)):
                bracketed = rng.random() < 0.1  # newswire brackets a company, or its ticker symbol
                yield from [(["<"], "")] * bracketed + [(company(), "ORG")] + [([">"], "")] * bracketed
                if rng.random() < 0.1:
                    yield ["<", rng.choice(stems)[:4].upper(), ">"], ""
            else:
                yield [*piece[1:], "dlrs"] if piece[0] == "$" else piece, label
        yield words[position:], ""

    def suits(tags: list[str]) -> bool:
        has_company = "B-ORG" in tags or tags[0] == "B-PER"
        return "B-MONEY" in tags or "B-PERCENT" in tags or (has_company and rng.random() < 0.6)

    return [_joined(rewritten(words, tags)) for words, tags in examples if suits(tags)]


def _joined(pieces: Iterator[tuple[list[str], str]]) -> Example:
    words: list[str] = []
    spans = []
    for piece, label in pieces:
        if label:
            spans.append(Phrase(len(words), len(words) + len(piece), label))
        words += piece
    return words, spans_to_iob(spans, len(words))
