"""Lesson 05: relations without labels."""

from collections.abc import Iterator
from functools import cache, partial

from benchmarks.measuring import Row, compare, percent
from helpers import datasets, english, extraction, metrics, syntax
from helpers.extraction.contexts import Pair
from helpers.metrics import Triple

SEEDS = [
    ("rust", "disease"),
    ("lead", "metal"),
    ("mars", "planet"),
    ("anger", "emotion"),
    ("barley", "grain"),
]
TREEBANK_QUOTES = {"``": '"', "''": '"'}  # CaRB writes them so, and the models have seen only plain ones


def rows() -> Iterator[Row]:
    yield from open_triples()
    yield from kinds_of_things()


def carb_triples(
    sentences: list[list[str]], tagger: syntax.PosTagger, parser: syntax.DependencyParser
) -> list[list[Triple]]:
    plain = [[TREEBANK_QUOTES.get(word, word) for word in words] for words in sentences]
    trees = parser.predict(plain, tagger.predict(plain))
    return [extraction.open_triples(tree._replace(words=words)) for words, tree in zip(sentences, trees)]


def open_triples() -> Iterator[Row]:
    gold = datasets.carb("test")
    sentences = [sentence.split() for sentence in gold]

    def quality(found: list[list[Triple]]) -> str:
        return "P {}, R {}, F1 {}".format(*map(percent, metrics.carb_scores(list(gold.values()), found)))

    train = datasets.columns(datasets.treebank("ud-ewt", "train"))
    on_ewt = syntax.PosTagger().fit(train.words, train.tags), syntax.DependencyParser().fit(*train)
    for name, models, peer in [
        ("default parser", (english.tagger(), english.parser()), "ClausIE"),
        ("EWT parser", on_ewt, "OpenIE5"),
    ]:
        work, run = f"OpenIE, CaRB test, from tokens: {name}", partial(carb_triples, sentences, *models)
        (row,) = compare(work, run, {}, quality, "Within 5 F1 of ClausIE")
        yield row._replace(
            peer=f"{peer}, stored output", peer_quality=quality(datasets.carb_output(peer.lower()))
        )
    verdicts = [judged.verdict for judged in datasets.judged_triples()]
    n_right, n = verdicts.count("right"), len(verdicts)
    low, high = map(percent, metrics.wilson_interval(n_right, n))
    yield Row(f"OpenIE, Reuters: {n} model-labelled triples", f"P {percent(n_right / n)} ({low} to {high})")


def kinds_of_things() -> Iterator[Row]:
    tagged = english.tag("\n\n".join(datasets.texts("abc").values()))
    lemma = cache(lambda word: english.lemmatise(word.lower(), "NOUN"))
    columns = (zip(*sentence) for sentence in tagged)
    pairs = (pair for words, tags in columns for pair in extraction.noun_pairs(words, tags))
    contexts = extraction.pair_contexts(pairs, lambda words: lemma(words[-1]))
    facts = extraction.is_a_facts(datasets.wordnet(), contexts)
    train, test = extraction.held_out_pairs(contexts)

    def confirmed(found: list[Pair]) -> str:
        return percent(len(facts.intersection(found)) / len(found)) + "%"

    yield from compare(
        "Bootstrapping is-a from 5 seeds, ABC news: pairs in WordNet",
        lambda: extraction.bootstrap(contexts, SEEDS),
        {},
        lambda rounds: f"First round {confirmed(rounds[0].pairs)}, last {confirmed(rounds[-1].pairs)}",
    )
    yield from compare(
        "Distant supervision of is-a, ABC news: held-out pairs in WordNet",
        lambda: list(extraction.DistantSupervisor().fit(train, facts).rank(test)),
        {},
        lambda ranked: f"Top 100 {confirmed(ranked[:100])}, all {confirmed(ranked)}",
    )
