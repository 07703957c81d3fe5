"""Reuters' stories, as many documents and as one long one."""

from functools import partial

from benchmarks.growth import Calls
from helpers import datasets, english, summarisation


def calls(scale: int) -> Calls:
    stories = [story.text for story in datasets.reuters("trade")[: 30 * scale]]
    long_text = "\n\n".join(stories)
    sentences = english.split_sentences(long_text)
    words = list(map(english.content_words, sentences))
    tokens = long_text.split()
    background = summarisation.Background().fit(words)
    vectors, scores = summarisation.sentence_vectors(words), summarisation.centrality(words)
    tree = english.discourse_tree(long_text)
    dates = [len(sentence) for sentence in sentences]
    order = sorted(range(len(dates)), key=dates.__getitem__)
    annotate = summarisation.WordAnnotator(english.tagger(), english.entity_tagger()).fit(words)
    few = sentences[: 20 * scale]
    english.summarise(stories[:5])  # loads what it needs, which is no part of its growth
    return {
        "summarise, one text": partial(english.summarise, long_text),
        "summarise, many texts": partial(english.summarise, stories),
        "realise, from one text": partial(english.realise, sentences[5:200:20], long_text),
        "discourse_tree": partial(english.discourse_tree, "\n\n".join(few)),
        "simplify": lambda: list(map(english.simplify, few)),
        "sentence_entities": partial(english.sentence_entities, few),
        "Background.fit": partial(summarisation.Background().fit, words),
        "tf_idf_salience": partial(summarisation.tf_idf_salience, words, background),
        "likelihood_salience": partial(summarisation.likelihood_salience, words, background),
        "mmr": partial(summarisation.mmr, scores, vectors, 30),
        "join_units": partial(summarisation.join_units, tree.units),
        "nuclearity_salience": partial(summarisation.nuclearity_salience, tree),
        "discourse_scores": partial(summarisation.discourse_scores, [tree], [tree]),
        "order_by_date": partial(summarisation.order_by_date, dates, order),
        "kendall_tau": partial(summarisation.kendall_tau, order),
        "unsupported": partial(summarisation.unsupported, tokens[::10], tokens),
        "WordAnnotator": partial(annotate, tokens[: 500 * scale]),
    }
