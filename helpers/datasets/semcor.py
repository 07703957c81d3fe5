"""Words with their lemmas, from SemCor or a treebank."""

import re

from helpers.datasets.annotated import treebank
from helpers.datasets.documents import read_text
from helpers.datasets.penn import UD_TAGS
from helpers.datasets.splits import split_files
from helpers.validation import require_choice

WORD = re.compile(r'<wf cmd="done" pos="(NN|VB|JJ|RB)" lemma="([a-z]+)"[^>]*>([A-Za-z]+)</wf>')


def gold_lemmas(name: str, split: str) -> list[tuple[str, str, str]]:
    """Each (word, tag, lemma) of "ud-ewt", or those of the one-word content words of "semcor"."""
    require_choice(("semcor", "ud-ewt"), name=name)
    if name == "ud-ewt":
        return [row for s in treebank(name, split) for row in zip(s.words, s.tags, s.lemmas)]
    found = (WORD.findall(read_text(path)) for path in split_files(name, "*.xml", split))
    return [(word, UD_TAGS[tag], lemma) for rows in found for tag, lemma, word in rows]
