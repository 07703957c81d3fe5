"""helpers.syntax, and the English components made from it."""

from itertools import chain

from benchmarks.growth import Calls
from helpers import datasets, english, syntax


def calls(scale: int) -> Calls:
    words, tags, heads, labels = datasets.columns(datasets.treebank("treebank", "train")[: 40 * scale])
    chunked = [column[: 40 * scale] for column in datasets.chunked("train")]
    long, long_tags, raw = list(chain(*words)), list(chain(*tags)), " ".join(map(" ".join, words))
    tagger, chunker, parser = english.tagger(), english.chunker(), english.parser()
    english.analyse("Load each component before any is timed.")
    baseline = syntax.MostFrequentTagger().fit(words, tags)
    return {
        "MostFrequentTagger.fit": lambda: syntax.MostFrequentTagger().fit(words, tags),
        "MostFrequentTagger.predict": lambda: baseline.predict(words),
        "PosTagger.fit": lambda: syntax.PosTagger(epochs=5).fit(words, tags),
        "PosTagger.predict": lambda: tagger.predict(words),
        "PosTagger.predict, one long sentence": lambda: tagger.predict([long]),
        "CRF.marginals, one long sentence": lambda: tagger.crf_.marginals(long),
        "Chunker.fit": lambda: syntax.Chunker(epochs=5).fit(*chunked),
        "Chunker.predict": lambda: chunker.predict(words, tags),
        "DependencyParser.fit": lambda: syntax.DependencyParser(epochs=2).fit(words, tags, heads, labels),
        "DependencyParser.predict": lambda: parser.predict(words, tags),
        "DependencyParser.predict, one long sentence": lambda: parser.predict([long], [long_tags]),
        "parse_steps": lambda: [syntax.parse_steps(tree) for tree in map(syntax.trees.projectivised, heads)],
        "english.tag": lambda: english.tag(raw),
        "english.chunk": lambda: english.chunk(raw),
        "english.parse": lambda: english.parse(raw),
        "english.analyse": lambda: english.analyse(raw),
    }
