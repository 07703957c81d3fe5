"""Answers to questions, from anyone's documents."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from helpers import qa
from helpers.english.names import entities
from helpers.english.questions import question_processor
from helpers.english.relations import _covering
from helpers.english.structure import _tagged, chunker
from helpers.english.words import split_sentences
from helpers.qa.clues import Word
from helpers.qa.limits import require_passage
from helpers.qa.spans import windows
from helpers.text import Phrase, locate
from helpers.validation import require_tokens

PARAGRAPH_BREAK = re.compile(r"\n\s*\n|(?<=[.!?\"”。])[ \t\r]*\n")  # so a wrapped sentence stays whole
LONGEST_PASSAGE = 200  # words


def question_answerer(documents: Iterable[str], reader: qa.Reader | None = None) -> qa.QuestionAnswerer:
    """BM25 and a reader over the documents: `question_answerer(documents).answer("Who ...?")`.

    The default reader is DistilBERT, a download of 260 MB. It gives its best guess even when the
    retrieved passages do not hold the answer, so look at the passage.
    """
    require_tokens(documents, "documents")
    finder = qa.PassageFinder(question_processor(), split_passages)
    return qa.QuestionAnswerer(bert_reader() if reader is None else reader, finder).fit(documents)


@cache
def bert_reader() -> "qa.BertReader":
    """DistilBERT, trained by its makers on SQuAD. It is downloaded once."""
    return qa.BertReader.pretrained()


def split_passages(text: str) -> list[str]:
    """The paragraphs, as slices of the text. A long one is cut up, so that it is quick to read."""
    passages = []
    for paragraph in PARAGRAPH_BREAK.split(text):
        at = [word.span() for word in re.finditer(r"\S{1,40}", paragraph)]  # some scripts have no spaces
        passages += [paragraph[at[w[0]][0] : at[w[-1]][1]] for w in windows(len(at), LONGEST_PASSAGE, 0)]
    return passages


@lru_cache(4096)  # a passage is asked many questions
def annotate(text: str) -> tuple[tuple[Word, ...], ...]:
    """Each sentence's words, with their offsets, tags, chunks and entities: what the trained readers need."""
    require_passage(text)
    sentences = split_sentences(text)
    words, plain, tags = _tagged(sentences)
    chunks, annotated = chunker().predict(plain, tags), []
    for k, ((offset, _), names) in enumerate(zip(locate(sentences, text), entities(text))):
        at = [(offset + start, offset + end) for start, end in locate(words[k], sentences[k])]
        labels = ["O"] * len(at)
        for name in reversed(names):  # the first wins a hyphenated word that holds two
            start, end, _ = _covering(at, Phrase(name.start, name.end, name.label))
            labels[start:end] = [f"{'I' if name.start < a else 'B'}-{name.label}" for a, _ in at[start:end]]
        annotated.append(tuple(map(Word, words[k], *zip(*at), tags[k], chunks[k], labels)))
    return tuple(annotated)
