"""The Penn Treebank's bracketed trees, and its tags as those of Universal Dependencies."""

import re
from collections.abc import Sequence
from pathlib import Path

from helpers.datasets.documents import read_text
from helpers.text import is_word

ESCAPES = {"``": '"', "''": '"', "`": "'", "-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}"}

UD_TAGS = {
    penn: ud
    for ud, listed in {
        "ADJ": "JJ JJR JJS AFX", "ADP": "IN RP TO", "ADV": "RB RBR RBS WRB", "AUX": "MD", "CCONJ": "CC",
        "DET": "DT PDT WDT", "INTJ": "UH", "NOUN": "NN NNS", "NUM": "CD", "PART": "POS",
        "PRON": "PRP PRP$ WP WP$ EX", "PROPN": "NNP NNPS", "SYM": "$ # SYM", "X": "FW LS",
        "VERB": "VB VBD VBG VBN VBP VBZ",
    }.items()
    for penn in listed.split()
}  # fmt: skip
BE = {"be", "am", "is", "are", "was", "were", "been", "being", "'s", "'m", "'re", "ai"}
HAVE, DO = {"have", "has", "had", "having", "'ve", "'d"}, {"do", "does", "did"}
SUBORDINATORS = {"that", "if", "because", "whether", "although", "though", "while", "unless", "whereas", "so"}
INDEFINITE = re.compile("(some|any|every|no)(thing|one|body)")


def trees(path: Path) -> list[str]:
    """A file's trees, each as its bracketed text."""
    return [tree for tree in re.split(r"\n(?=\()", read_text(path)) if tree.strip()]


def tagged_words(tree: str) -> list[tuple[str, str]]:
    """A tree's words and their tags, without the traces that stand for words not said."""
    return [(word, tag) for tag, word in re.findall(r"\(([^\s()]+) ([^\s()]+)\)", tree) if tag != "-NONE-"]


def printed(word: str) -> str:
    """A token as the newspaper printed it."""
    return ESCAPES.get(word, word).replace("\\", "")


def ud_tags(words: Sequence[str], tags: Sequence[str]) -> list[str]:
    """Penn tags as UD's. A few depend on the word and what follows: "has" is AUX only before a participle."""
    lower = [printed(word).lower() or word for word in words]
    return [_ud_tag(lower, tags, i) for i in range(len(words))]


def _ud_tag(words: list[str], tags: Sequence[str], i: int) -> str:
    word, tag = words[i], tags[i]
    following = [t for t in tags[i + 1 : i + 8] if not t.startswith("RB")] or ["."]
    if tag.startswith("VB"):
        return "AUX" if _is_auxiliary(word, words[max(i - 2, 0) : i], following) else "VERB"
    if word in ("not", "n't") or (tag == "TO" and following[0] == "VB"):
        return "PART"
    if tag == "IN" and (
        (word in SUBORDINATORS and words[i + 1 : i + 2] != ["of"])
        or (following[0] in ("VBG", "PRP") and "VB" in "".join(following[:2]))
    ):
        return "SCONJ"
    stands_alone = tag in ("DT", "WDT") and not following[0].startswith(("NN", "JJ", "CD", "$", "VBN", "VBG"))
    if INDEFINITE.fullmatch(word) or (stands_alone and word in ("this", "that", "these", "those", "which")):
        return "PRON"
    if not is_word(word) and tag not in ("POS", "CC"):  # MASC tags many stray marks as nouns
        return "SYM" if word[-1] in "$£€%#+=" else "PUNCT"
    return {"i": "PRON", "please": "INTJ"}.get(word) or UD_TAGS.get(tag, "SYM" if "$" in word else "X")


def _is_auxiliary(word: str, before: list[str], following: list[str]) -> bool:
    if word in BE:
        return "there" not in before
    # In a question the subject comes between: "did the dog bark".
    is_question = following[0] == "PRP" or not before or before[-1].startswith(("wh", "how"))
    verbs = following if is_question else following[:1]
    return (word in HAVE and bool({"VBN", "VBD"} & set(verbs))) or (
        word in DO and bool({"VB", "VBP"} & set(verbs))
    )
