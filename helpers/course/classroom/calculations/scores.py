"""Questions that ask for a system's score."""

from random import Random

from helpers import metrics, text
from helpers.course.classroom.calculations.problems import Problem, markdown_table

WORDS = "the old boat left a small port at dawn we saw it sail".split()


def bleu(rng: Random) -> Problem:
    """BLEU for a hypothesis that is too short."""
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
    """Scores for a prediction with one wrong boundary, and perhaps a wrong type."""
    gold = [
        (start, start + rng.randint(1, 2), rng.choice(["PER", "LOC", "ORG"])) for start in range(0, 10, 2)
    ]
    (a, b, label), (c, d, _), *rest = rng.sample(gold, rng.randint(3, 5))
    predicted = [(a, a + 3 - (b - a), label), (c, d, rng.choice(["PER", "LOC", "ORG"])), *rest]
    tags = [text.spans_to_iob(spans, 10) for spans in (gold, predicted)]
    score = metrics.entity_f1(tags[:1], tags[1:])
    return Problem(
        "Give the entity-level precision, recall and F1."
        + markdown_table(["token", *range(1, 11)], [["gold", *tags[0]], ["predicted", *tags[1]]]),
        f"There are {len(gold)} gold entities and {len(predicted)} predicted, and "
        f"{len({*gold} & {*predicted})} match in type and at both ends. "
        f"Precision is {score.precision:.3f}, recall {score.recall:.3f} and F1 {score.f1:.3f}.",
    )


def mrr(rng: Random) -> Problem:
    """The mean reciprocal rank over four questions."""
    results = [[rng.random() < 0.3 for _ in range(5)] for _ in range(4)]
    ranks = " + ".join(f"1/{1 / rr:.0f}" if rr else "0" for rr in map(metrics.reciprocal_rank, results))
    return Problem(
        "A system ranks five passages for each question, and ✓ marks those that hold the answer. What "
        "is its MRR?"
        + markdown_table(
            ["question", *range(1, 6)],
            [[name, *("✓" if hit else "·" for hit in row)] for name, row in zip("ABCD", results)],
        ),
        f"Only the first hit counts, and a miss is 0. ({ranks}) / 4 = "
        f"{metrics.mean_reciprocal_rank(results):.3f}.",
    )


def rouge(rng: Random) -> Problem:
    """Three kinds of ROUGE for one summary."""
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
        + markdown_table(["", "matches", "precision", "recall", "F1"], rows),
    )


def _two_sentences(rng: Random) -> tuple[list[str], list[str]]:
    """A reference, and a shorter copy with one word out of place or repeated."""
    start = rng.randrange(5)
    reference = WORDS[start : start + rng.randint(7, 9)]
    copy = [reference[i] for i in sorted({0, 1, *rng.sample(range(len(reference)), 4)})][:5]
    copy.insert(rng.randint(2, len(copy)), rng.choice(reference))
    return copy, reference
