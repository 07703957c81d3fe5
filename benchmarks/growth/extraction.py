"""Entities and relations: more sentences, and one longer sentence."""

from functools import cache
from itertools import chain

from benchmarks.growth import Calls
from helpers import datasets, english, extraction, syntax, text
from helpers.embeddings import WordVectors
from helpers.parallel import batches

spanish = cache(lambda: datasets.named_entities("conll2002-spanish", "train"))
vectors, reuters, wordnet = (
    cache(datasets.pretrained_vectors),
    cache(datasets.reuters),
    cache(datasets.wordnet),
)


def calls(scale: int) -> Calls:
    return entities(scale) | relations(scale) | unlabelled(scale)


def entities(scale: int) -> Calls:
    long, long_tags = ([*chain(*column)][: 1000 * scale] for column in spanish())
    words, tags = (
        batches(long, 25),
        batches(long_tags, 25),
    )  # real sentences would not give ten times the tokens
    crf, alone = extraction.EntityTagger().fit(words, tags), extraction.TokenClassifier().fit(words, tags)
    few = words[: 10 * scale], tags[: 10 * scale]
    neural = extraction.NeuralEntityTagger(epochs=1).fit(*few)
    some = WordVectors(vectors().words[: 500 * scale], vectors().matrix[: 500 * scale])
    return {
        "EntityTagger.fit": lambda: extraction.EntityTagger().fit(words, tags),
        "EntityTagger.predict": lambda: crf.predict(words),
        "EntityTagger.predict, one sentence": lambda: crf.predict([long]),
        "TokenClassifier.fit": lambda: extraction.TokenClassifier(epochs=3).fit(words, tags),
        "TokenClassifier.predict": lambda: alone.predict(words),
        "NeuralEntityTagger.fit": lambda: extraction.NeuralEntityTagger(epochs=1).fit(*few),
        "NeuralEntityTagger.predict": lambda: neural.predict(few[0]),
        "NeuralEntityTagger.predict, one sentence": lambda: neural.predict([long]),
        "entity_errors, one sentence": lambda: extraction.entity_errors([long_tags], [long_tags[::-1]]),
        "word_clusters": lambda: extraction.word_clusters(some, [30]),
    }


def relations(scale: int) -> Calls:
    stories = [story.text for story in reuters()[: 30 * scale]]
    pairs = english.relation_candidates(stories)
    patterns = extraction.RelationPatterns(extraction.BUSINESS_PATTERNS)
    labels = patterns.predict(pairs)
    model, facts = extraction.RelationClassifier().fit(pairs, labels), extraction.stated_facts(pairs, labels)
    marked = datasets.labelled_relations("reuters", "train")[0][: 10 * scale]
    trees = english.parse("\n\n".join(stories[: 6 * scale]))
    words = [word for tree in trees for word in tree.words]
    flat = syntax.Tree(words, ["X"] * len(words), [0] + [1] * (len(words) - 1), ["dep"] * len(words))
    names = [text.Phrase(i, i + 1, "ORG") for i, word in enumerate(words) if word.istitle()]
    return {
        "english.entities": lambda: english.entities("\n\n".join(stories[: 6 * scale])),
        "english.relation_candidates": lambda: english.relation_candidates(stories[: 6 * scale]),
        "english.parse_pairs": lambda: english.parse_pairs(marked),
        "candidate_pairs, one sentence": lambda: extraction.candidate_pairs("", flat, names),
        "RelationPatterns.predict": lambda: patterns.predict(pairs),
        "RelationClassifier.fit": lambda: extraction.RelationClassifier().fit(pairs, labels),
        "RelationClassifier.predict": lambda: model.predict(pairs),
        "relation_scores": lambda: extraction.relation_scores(labels * 20, labels[::-1] * 20),
        "stated_facts": lambda: extraction.stated_facts(pairs, ["r"] * len(pairs)),
        "fact_database": lambda: extraction.fact_database(facts * 100).close(),
        "open_triples": lambda: list(map(extraction.open_triples, trees)),
    }


def unlabelled(scale: int) -> Calls:
    tagged = chain(*english.tag("\n\n".join(datasets.science_stories()[: 8 * scale])))
    words, tags = zip(*tagged)
    pairs = extraction.noun_pairs(words, tags)
    contexts = extraction.pair_contexts(pairs, lambda words: words[-1].lower())
    facts = extraction.is_a_facts(wordnet(), contexts)
    seeds = [pair for pair, patterns in contexts.items() if "X and Y" in patterns][:5]
    model = extraction.DistantSupervisor().fit(contexts, facts)
    return {
        "noun_pairs, one sentence": lambda: extraction.noun_pairs(words, tags),
        "pair_contexts": lambda: extraction.pair_contexts(pairs),
        "is_a_facts": lambda: extraction.is_a_facts(wordnet(), contexts),
        "held_out_pairs": lambda: extraction.held_out_pairs(contexts),
        "bootstrap": lambda: extraction.bootstrap(contexts, seeds, n_rounds=1),
        "DistantSupervisor.fit": lambda: extraction.DistantSupervisor().fit(contexts, facts),
        "DistantSupervisor.rank": lambda: model.rank(contexts),
    }
