"""Words with their lemmas, from SemCor or a treebank."""

import re

from helpers.datasets.conll import read_conllu
from helpers.datasets.documents import read_text
from helpers.datasets.splits import part_of
from helpers.datasets.store import files

UD_TAG = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV"}
WORD = re.compile(r'<wf cmd="done" pos="(NN|VB|JJ|RB)" lemma="([a-z]+)"[^>]*>([A-Za-z]+)</wf>')


def gold_lemmas(name: str, split: str) -> list[tuple[str, str, str]]:
    """Each (word, tag, lemma) of "ud-ewt", or those of the one-word content words of "semcor"."""
    if name not in ("semcor", "ud-ewt"):
        raise ValueError(f"{name!r} has no lemmas. Choose from: semcor, ud-ewt.")
    paths = part_of([path for path in files(name) if path.suffix in (".xml", ".conllu")], split)
    if name == "ud-ewt":
        return [row for path in paths for s in read_conllu(path) for row in zip(s.words, s.tags, s.lemmas)]
    return [
        (word, UD_TAG[tag], lemma) for path in paths for tag, lemma, word in WORD.findall(read_text(path))
    ]
