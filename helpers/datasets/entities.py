"""Corpora with named entities, and lists of names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from helpers.datasets import penn
from helpers.datasets.annotated import Lists
from helpers.datasets.conll import read_conll
from helpers.datasets.documents import read_lines, read_text
from helpers.datasets.splits import SPLITS, in_split, split_files
from helpers.datasets.store import fetch, files
from helpers.datasets.wordnet_files import nouns_by_field
from helpers.text import repair_iob, tokenise
from helpers.validation import require_choice

type Rows = list[tuple[str, str]]  # a sentence's words, each with its tag

ENTITY_CORPORA = ("ieer", "semcor", "conll2002-spanish", "conll2002-dutch", "wnut17")
CONLL_SPLITS = {"train": "train", "dev": "testa", "test": "testb"}
WNUT_FILES = {"train": "wnut17train.conll", "dev": "emerging.dev.conll", "test": "emerging.test.annotated"}

MONTHS = "January February March April May June July August September October November December".split()

IEER_PIECE = re.compile(r'<b_\w+ type="(\w+)"[^>]*>(.*?)<e_\w+>|<[^>]*>|([^<]+)', re.DOTALL)
IEER_LABELS = {"PERSON": "PER", "ORGANIZATION": "ORG", "LOCATION": "LOC"}

SEMCOR_WORD = re.compile(r"<(?:wf|punc)([^>]*)>([^<]+)<")
# SemCor marks a name that WordNet lacks with pn. One that WordNet has shows in the field of its sense.
SEMCOR_KINDS = {
    'pn="person"': "PER", 'pn="group"': "ORG", 'pn="location"': "LOC",
    'lexsn="1:18': "PER", 'lexsn="1:14': "ORG", 'lexsn="1:15': "LOC",
}  # fmt: skip
TITLE = re.compile(
    r"(?:.*_)?(?:(?:Mrs?|Dr|Sen|Rep|Gov|Gen|Col|Lt|Capt|Sgt|Rev|Prof|Atty)\.?|Miss|Sir|President|Senator"
    r"|Governor|Mayor|Judge|Secretary|Chairman|Commissioner|Premier|Minister|General|Professor|Coach)_"
)


class Tagged(NamedTuple):
    """Sentences, and an IOB tag for each of their words."""

    words: Lists
    tags: Lists


def named_entities(name: str, split: str) -> Tagged:
    """The sentences of one of ENTITY_CORPORA, and their IOB tags."""
    require_choice(ENTITY_CORPORA, name=name)
    require_choice(SPLITS, split=split)
    sentences: list[Rows] | list[list[tuple[str, ...]]]
    if name == "ieer":
        sentences = _ieer(split)
    elif name == "semcor":
        sentences = _semcor(split)
    elif name == "wnut17":
        sentences = read_conll(fetch(name) / WNUT_FILES[split])
    else:
        prefix = "esp" if name.endswith("spanish") else "ned"
        sentences = read_conll(fetch("conll2002") / f"{prefix}.{CONLL_SPLITS[split]}")
    words = [[row[0] for row in rows] for rows in sentences]
    return Tagged(words, [repair_iob([row[-1] for row in rows]) for rows in sentences])


def wnut_submission() -> Lists:
    """The tags that the SpinningBytes system gave to WNUT-17's test set."""
    sentences = read_conll(fetch("wnut17") / "submissions" / "spinningbytes.txt")
    return [[row[-1] for row in rows] for rows in sentences]


def gazetteers() -> dict[str, list[str]]:
    """Lists of English names by kind, and of the common nouns that a name may be confused with."""

    def listed(corpus: str, *stems: str) -> set[str]:
        lines = (line for stem in stems for line in read_lines(fetch(corpus) / f"{stem}.txt", "latin-1"))
        return {line.strip() for line in lines if line.strip()}

    nouns = nouns_by_field()
    lists = {
        "first name": listed("names", "female", "male"),
        "country": listed("gazetteers", "countries", "isocountries"),
        "region": listed("gazetteers", "usstates", "caprovinces", "mexstates", "uscities"),
        "nationality": listed("gazetteers", "nationalities"),
        **{
            kind: {noun for noun in nouns[field] if noun[0].isupper()}
            for kind, field in (("group", 14), ("place", 15), ("person", 18))
        },
        "month": set(MONTHS),
        "role": {noun for noun in nouns[18] if noun.islower() and " " not in noun},
        "common noun": {
            noun for found in nouns.values() for noun in found if noun.islower() and " " not in noun
        },
    }
    return {kind: sorted(names) for kind, names in lists.items()}


def _rows(words: list[str], label: str) -> Rows:
    return [(word, f"{'I' if i else 'B'}-{label}" if label else "O") for i, word in enumerate(words)]


def _ieer(split: str) -> list[Rows]:
    texts = (read_text(path, "latin-1") for path in files("ieer") if path.name != "README")
    stories = [story for text in texts for story in re.findall("<TEXT>(.*?)</TEXT>", text, re.DOTALL)]
    sentences: list[Rows] = []
    for story in in_split(stories, split):
        story = re.sub("<ANNOTATION>.*?</ANNOTATION>", "", story, flags=re.DOTALL)
        story = re.sub("``|''", '"', story).replace("&AMP;", "&")
        for paragraph in story.split("\n\t"):
            rows = [
                row
                for kind, name, plain in IEER_PIECE.findall(paragraph)
                for row in _rows(_piece_tokens(name or plain), IEER_LABELS.get(kind, kind))
            ]
            sentences += _sentences(rows)
    return sentences


def _piece_tokens(piece: str) -> list[str]:
    """The tokens of the text between two marks. A word follows it, so that "Mr." keeps its full stop."""
    piece = re.sub("<[^>]*>", "", piece)
    if re.match(r"'s\b", piece):
        return ["'s", *_piece_tokens(piece[2:])]
    return tokenise(piece + " X")[:-1]


def _sentences(rows: Rows) -> Iterator[Rows]:
    """A paragraph, cut after each closing mark that stands outside a name and before a capital."""
    start, quoting = 0, False
    for i, (word, _) in enumerate(rows):
        quoting ^= word == '"'
        mark = rows[i - 1] if word == '"' and not quoting and i else rows[i]
        following = rows[i + 1][0] if i + 1 < len(rows) else ""
        begins = following[:1].isupper() or (following == '"' and not quoting)
        if not following or (begins and mark in ((".", "O"), ("?", "O"), ("!", "O"))):
            yield rows[start : i + 1]
            start = i + 1


def _semcor(split: str) -> list[Rows]:
    """The texts that are not fiction or learned writing. Titles are put outside names, as ieer has them."""
    sentences = []
    for path in split_files("semcor", "br-[a-h]*.xml", split):
        for sentence in read_text(path).split("</s>")[:-1]:
            rows: Rows = []
            for attributes, written in SEMCOR_WORD.findall(sentence):
                label = _semcor_label(attributes, written, first=not rows)
                title = found[0] if label == "PER" and (found := TITLE.match(written)) else ""
                rows += _rows(_parts(title), "") + _rows(_parts(written[len(title) :]), label)
            sentences.append(rows)
    return [rows for rows in sentences if rows]


def _semcor_label(attributes: str, written: str, first: bool) -> str:
    if not written[0].isupper() or (first and "pn=" not in attributes and not re.search("_[A-Z]", written)):
        return ""
    label = next((label for mark, label in SEMCOR_KINDS.items() if mark in attributes), "")
    # WordNet's persons include President and Texan, which are not names.
    return "" if label == "PER" and "pn=" not in attributes and "_" not in written else label


def _parts(written: str) -> list[str]:
    return [penn.printed(part) for part in written.replace("&amp;", "&").split("_") if part]
