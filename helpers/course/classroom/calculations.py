"""Calculation questions with fresh numbers. The helpers work out every answer."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from helpers import decoding, metrics, summarisation, text, translation
from helpers.course.lessons.topics.sampling import conditional

WORDS = "the old boat left a small port at dawn we saw it sail".split()


class Problem(NamedTuple):
    text: str
    working: str


def calculations(lesson: str, variant: int) -> list[Problem]:
    """A lesson's calculation questions. The same variant always gives the same ones."""
    return [make(Random(f"{make.__name__} {variant}")) for make in MAKERS.get(lesson, [])]


def bpe_merges(rng: Random) -> Problem:
    words = rng.sample("sing singer ring rings king sting tin tins singing tinker".split(), 4)
    counts = dict(zip(words, rng.sample(range(2, 10), 4)))
    model = text.BPE(4).fit([" ".join(Counter(counts).elements())])
    merges = [
        (" + ".join(symbol.replace(" ", "␣") for symbol in pair), n)
        for pair, n in zip(model.merges_, model.counts_)
    ]
    return Problem(
        "Give the first four merges of byte-pair encoding. Each word ends with the marker ␣. In a tie, "
        "take the pair that comes first, reading down the table." + _table(["word", "count"], counts.items()),
        "Count the pairs again after each merge." + _table(["merge", "count"], merges),
    )


def em_step(rng: Random) -> Problem:
    times = [rng.randint(1, 6) for _ in range(3)]
    pairs = Counter(dict(zip([("un chat", "a cat"), ("un chien", "a dog"), ("chat", "cat")], times)))
    model = translation.IBMModel1(1, null=False).fit(
        *(map(str.split, side) for side in zip(*pairs.elements()))
    )
    (a, b, c), t = times, model.t
    return Problem(
        "Train IBM Model 1, with no NULL, from equal probabilities. What are t(chat | cat) and t(chat "
        "| a) after one iteration?"
        + _table(["f", "e", "times in the corpus"], [(*pair, n) for pair, n in pairs.items()]),
        "In a two-word pair, each French word gives half a count to each English word. So *cat* gets "
        f"{a / 2 + c:g} from *chat*, out of {a + c}, "
        f"and t(chat | cat) = {t('chat', 'cat'):.3f}. And *a* gets {a / 2:g} from *chat*, out of "
        f"{a + b}, so t(chat | a) = {t('chat', 'a'):.3f}.",
    )


def beam_search(rng: Random) -> Problem:
    subjects, verbs = ["we", "they", "you"], ["row", "sail", "swim"]
    while True:  # until no two sentences tie, and greedy search loses
        table = {
            before: _distribution(rng, verbs if before in subjects else subjects)
            for before in ["<s>", *subjects]
        }
        sentences = {f"{s} {v}": round(table["<s>"][s] * table[s][v], 4) for s in subjects for v in verbs}
        best, first = max(sentences, key=sentences.__getitem__), max(subjects, key=table["<s>"].__getitem__)
        if len(set(sentences.values())) == len(sentences) and not best.startswith(first):
            break
    toy = decoding.table_step(table | {verb: {"</s>": 1.0} for verb in verbs})
    found = [
        decoding.beam_search(toy.step, toy.state, toy.start, toy.end, width, 3)[0] for width in (1, 2, 9)
    ]
    results = [
        (" ".join(toy.words[t] for t in best.tokens), f"{math.exp(best.log_probability):.4f}")
        for best in found
    ]
    return Problem(
        "Each sentence has two words. Which is found by greedy search, by a beam of 2, and by "
        "exhaustive search?"
        + _table(
            ["first word", "its probability", *(f"then {verb}" for verb in verbs)],
            [(s, table["<s>"][s], *table[s].values()) for s in subjects],
        ),
        "Each keeps its 1, 2 or 3 likeliest first words, and then takes the largest product."
        + _table(
            ["search", "sentence", "probability"],
            [(name, *row) for name, row in zip(["greedy", "beam of 2", "exhaustive"], results)],
        ),
    )


def bleu(rng: Random) -> Problem:
    hypothesis, reference = _two_sentences(rng)
    result, c, r = metrics.bleu([hypothesis], [[reference]], max_n=2), len(hypothesis), len(reference)
    p1, p2 = result.precisions
    return Problem(
        f"What is BLEU, with unigrams and bigrams, for the hypothesis *{' '.join(hypothesis)}* and the "
        f"reference *{' '.join(reference)}*?",
        f"With clipping, p₁ = {p1 * c:.0f}/{c} and p₂ = {p2 * (c - 1):.0f}/{c - 1}. The brevity penalty "
        f"is exp(1 − {r}/{c}) = {result.brevity_penalty:.3f}. "
        f"BLEU is that times √(p₁p₂), which is {result.score:.3f}. With the linear penalty {c}/{r}, it is "
        f"{metrics.bleu([hypothesis], [[reference]], max_n=2, brevity='linear').score:.3f}.",
    )


def entity_f1(rng: Random) -> Problem:
    gold = [
        (start, start + rng.randint(1, 2), rng.choice(["PER", "LOC", "ORG"])) for start in range(0, 10, 2)
    ]
    (a, b, label), (c, d, _), *rest = rng.sample(gold, rng.randint(3, 5))
    predicted = [(a, a + 3 - (b - a), label), (c, d, rng.choice(["PER", "LOC", "ORG"])), *rest]
    tags = [text.spans_to_iob(spans, 10) for spans in (gold, predicted)]
    score = metrics.entity_f1(tags[:1], tags[1:])
    return Problem(
        "Give the entity-level precision, recall and F1."
        + _table(["token", *range(1, 11)], [["gold", *tags[0]], ["predicted", *tags[1]]]),
        f"There are {len(gold)} gold entities and {len(predicted)} predicted, and "
        f"{len({*gold} & {*predicted})} match in type and at both ends. "
        f"Precision is {score.precision:.3f}, recall {score.recall:.3f} and F1 {score.f1:.3f}.",
    )


def mrr(rng: Random) -> Problem:
    results = [[rng.random() < 0.3 for _ in range(5)] for _ in range(4)]
    ranks = " + ".join(f"1/{1 / rr:.0f}" if rr else "0" for rr in map(metrics.reciprocal_rank, results))
    return Problem(
        "A system ranks five passages for each question, and ✓ marks those that hold the answer. What "
        "is its MRR?"
        + _table(
            ["question", *range(1, 6)],
            [[name, *("✓" if hit else "·" for hit in row)] for name, row in zip("ABCD", results)],
        ),
        f"Only the first hit counts, and a miss is 0. ({ranks}) / 4 = "
        f"{metrics.mean_reciprocal_rank(results):.3f}.",
    )


def gibbs_step(rng: Random) -> Problem:
    n_d, n_w, n = (
        np.array([rng.randint(low, high) for _ in range(2)]) for low, high in [(1, 6), (1, 8), (15, 30)]
    )
    n_kw = np.column_stack([n_w, n - n_w, np.zeros((2, 3))])
    weights = [f"({n_d[k] - own} + 1)({n_w[k] - own} + 1)/({n[k] - own} + 5)" for k, own in enumerate([1, 0])]
    return Problem(
        "A token is in topic 0, and these counts include it. With α = β = 1 and V = 5, what is the "
        "probability that Gibbs sampling redraws it as topic 0?"
        + _table(["topic", "in its document", "of its word", "in all"], zip(range(2), n_d, n_w, n)),
        f"Take the token out first. The weights are {weights[0]} and {weights[1]}. The first is "
        f"{conditional(n_d, n_kw, 0, 0, 1, 1)[0]:.3f} of their sum.",
    )


def mmr(rng: Random) -> Problem:
    while True:  # until nothing ties
        bags = np.array(
            [[word in chosen for word in range(9)] for chosen in (rng.sample(range(9), 5) for _ in range(4))],
            float,
        )
        relevance, cosines = (
            np.array([0.9, *(n / 20 for n in rng.sample(range(8, 18), 3))]),
            bags @ bags[0] / 5,
        )
        scores = (0.5 * relevance - 0.5 * cosines).round(3)
        if len(set(scores)) == 4:
            break
    _, second = summarisation.mmr(relevance, bags / math.sqrt(5), k=2, lambda_=0.5)
    return Problem(
        "Sentence A is in the summary. Which does maximal marginal relevance add next, with λ = 0.5?"
        + _table(["sentence", "relevance", "cosine with A"], zip("BCD", relevance[1:], cosines[1:])),
        "Half the relevance, less half the cosine, is "
        f"{', '.join(f'{score:g}' for score in scores[1:])}. So it adds {'ABCD'[second]}.",
    )


def rouge(rng: Random) -> Problem:
    candidate, reference = _two_sentences(rng)
    result = metrics.rouge(" ".join(candidate), " ".join(reference))
    rows = [
        (name, f"{result[key].precision * (len(candidate) - less):.0f}", *(f"{x:.3f}" for x in result[key]))
        for name, key, less in [("ROUGE-1", "rouge1", 0), ("ROUGE-2", "rouge2", 1), ("ROUGE-L", "rougeL", 0)]
    ]
    return Problem(
        f"Give ROUGE-1, ROUGE-2 and ROUGE-L for the summary *{' '.join(candidate)}* and the reference "
        f"*{' '.join(reference)}*.",
        "Divide the matches by the summary's total for precision, and by the reference's for recall."
        + _table(["", "matches", "precision", "recall", "F1"], rows),
    )


def _two_sentences(rng: Random) -> tuple[list[str], list[str]]:
    """A reference, and a shorter copy with one word out of place or repeated."""
    start = rng.randrange(5)
    reference = WORDS[start : start + rng.randint(7, 9)]
    copy = [reference[i] for i in sorted({0, 1, *rng.sample(range(len(reference)), 4)})][:5]
    copy.insert(rng.randint(2, len(copy)), rng.choice(reference))
    return copy, reference


def _distribution(rng: Random, words: list[str]) -> dict[str, float]:
    shares = rng.choice(
        [(0.5, 0.3, 0.2), (0.4, 0.35, 0.25), (0.45, 0.4, 0.15), (0.8, 0.15, 0.05), (0.7, 0.2, 0.1)]
    )
    return dict(zip(words, rng.sample(shares, 3)))


def _table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    return "\n\n" + "\n".join(
        f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows]
    )


MAKERS: dict[str, list[Callable[[Random], Problem]]] = {
    "01": [bpe_merges],
    "04": [em_step, beam_search, bleu],
    "05": [entity_f1],
    "06": [mrr],
    "07": [gibbs_step],
    "08": [mmr, rouge],
}
