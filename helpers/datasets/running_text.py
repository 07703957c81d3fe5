"""Raw text with known boundaries: paragraphs as lists of sentences, and sentences with their tokens."""

import re
from itertools import accumulate
from pathlib import Path

from helpers.datasets import penn
from helpers.datasets.annotated import treebank
from helpers.datasets.conll import Sentence, read_conllu
from helpers.datasets.documents import read_text
from helpers.datasets.splits import split_files
from helpers.validation import require_choice


def paragraphs(name: str, split: str) -> list[list[str]]:
    """The "train", "dev" or "test" paragraphs of "treebank", "brown", "ud-ewt" or "gum"."""
    readers = {"treebank": _wall_street_journal, "brown": _brown, "ud-ewt": _conllu, "gum": _conllu}
    require_choice(readers, name=name)
    pattern = {"treebank": "raw/wsj_*", "brown": "c???"}.get(name, "*.conllu")
    paths = split_files(name, pattern, split)
    return [paragraph for path in paths for paragraph in readers[name](path) if paragraph]


def gold_tokens(name: str, split: str) -> list[tuple[str, list[str]]]:
    """Raw sentences of "treebank" or "ud-ewt", each with the tokens that its annotators gave it."""
    require_choice(("treebank", "ud-ewt"), name=name)
    if name == "ud-ewt":
        return [(sentence.text, sentence.words) for sentence in treebank(name, split)]
    paths = split_files(name, "raw/wsj_*", split)
    words = {"".join(tokens): tokens for path in paths for tokens in _tree_words(path)}
    texts = (text for paragraph in paragraphs(name, split) for text in paragraph)
    pairs = ((text, words.get("".join(text.split()), [])) for text in texts)
    # The two versions of a few sentences differ, and those are left out.
    return [(text, tokens) for text, tokens in pairs if re.fullmatch(" *".join(map(re.escape, tokens)), text)]


def _wall_street_journal(path: Path) -> list[list[str]]:
    """The raw article, cut where its parse trees end: its own line breaks miss many boundaries.

    The two versions are matched by counting letters and digits. An article where they differ is left out.
    """
    raw = read_text(path, "latin-1").replace(".START", "").replace("\\", "")
    sentences = [_letters("".join(words)) for words in _tree_words(path)]
    if "".join(sentences) != _letters(raw):
        return []
    ends = set(accumulate(map(len, sentences)))
    found: list[list[str]] = []
    n_letters = 0
    for block in re.split(r"\n\s*\n", raw):
        found.append([])
        for chunk in re.findall(r"\S+(?:\s+[^\w\s(]+(?!\S))*", block):  # a word, and any loose marks after it
            if n_letters in ends or not found[-1]:
                found[-1].append(chunk)
            else:
                found[-1][-1] += " " + chunk
            n_letters += len(_letters(chunk))
    return found


def _tree_words(raw_path: Path) -> list[list[str]]:
    """The words of each of an article's parse trees, as they were printed."""
    trees = penn.trees(raw_path.parents[1] / "combined" / f"{raw_path.name}.mrg")
    return [[penn.printed(word) for word, _ in penn.tagged_words(tree)] for tree in trees]


def _letters(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "", text)


def _brown(path: Path) -> list[list[str]]:
    blocks = re.split(r"\n\s*\n(?=\t)|\n{4,}", read_text(path))
    return [_printed_sentences(block) for block in blocks]


def _printed_sentences(block: str) -> list[str]:
    """Brown has only tagged tokens, so put them back together as a printer would."""
    text = re.sub(r"/[^\s/]+(?!\S)", "", block)
    text = re.sub(r"([;?!]) \1", r"\1", text)  # the corpus doubles these marks
    text = re.sub(r"([;:])\s*\n\s*", r"\1 ", text)  # and it ends a "sentence" at each of these
    text = re.sub(r" (?=[.,;:?!)\]](?!\w)|'')|(?<=[(\[]) |(?<=``) ", "", text)
    text = re.sub(r"''([.,?!])", r"\1''", text)
    text = re.sub(r"``|''", '"', re.sub(r"([.?!])\.", r"\1", text))
    return [line.strip() for line in text.split("\n") if line.strip()]


def _conllu(path: Path) -> list[list[str]]:
    grouped: list[list[Sentence]] = [[]]
    for sentence in read_conllu(path):
        if sentence.starts_paragraph:
            grouped.append([])
        grouped[-1].append(sentence)
    return [[sentence.text for sentence in paragraph] for paragraph in grouped]
