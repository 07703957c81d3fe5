"""Questions that ask for a step or two of an algorithm."""

import math
from collections import Counter
from random import Random

import numpy as np

from helpers import decoding, summarisation, text, translation
from helpers.course.classroom.calculations.problems import Problem, markdown_table
from helpers.course.lessons.topics.sampling import conditional


def bpe_merges(rng: Random) -> Problem:
    """The first merges on four words."""
    words = rng.sample("sing singer ring rings king sting tin tins singing tinker".split(), 4)
    counts = dict(zip(words, rng.sample(range(2, 10), 4)))
    model = text.BPE(4).fit([" ".join(Counter(counts).elements())])
    merges = [
        (" + ".join(symbol.replace(" ", "␣") for symbol in pair), n)
        for pair, n in zip(model.merges_, model.counts_)
    ]
    return Problem(
        "Give the first four merges of byte-pair encoding. Each word ends with the marker ␣. In a tie, "
        "take the pair that comes first, reading down the table."
        + markdown_table(["word", "count"], counts.items()),
        "Count the pairs again after each merge." + markdown_table(["merge", "count"], merges),
    )


def em_step(rng: Random) -> Problem:
    """One iteration of IBM Model 1 on three pairs."""
    times = [rng.randint(1, 6) for _ in range(3)]
    pairs = Counter(dict(zip([("un chat", "a cat"), ("un chien", "a dog"), ("chat", "cat")], times)))
    model = translation.IBMModel1(1, null=False).fit(
        *(map(str.split, side) for side in zip(*pairs.elements()))
    )
    (a, b, c), t = times, model.t
    return Problem(
        "Train IBM Model 1, with no NULL, from equal probabilities. What are t(chat | cat) and t(chat "
        "| a) after one iteration?"
        + markdown_table(["f", "e", "times in the corpus"], [(*pair, n) for pair, n in pairs.items()]),
        "In a two-word pair, each French word gives half a count to each English word. So *cat* gets "
        f"{a / 2 + c:g} from *chat*, out of {a + c}, "
        f"and t(chat | cat) = {t('chat', 'cat'):.3f}. And *a* gets {a / 2:g} from *chat*, out of "
        f"{a + b}, so t(chat | a) = {t('chat', 'a'):.3f}.",
    )


def beam_search(rng: Random) -> Problem:
    """Three searches of one table, where greedy search loses."""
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
        + markdown_table(
            ["first word", "its probability", *(f"then {verb}" for verb in verbs)],
            [(s, table["<s>"][s], *table[s].values()) for s in subjects],
        ),
        "Each keeps its 1, 2 or 3 likeliest first words, and then takes the largest product."
        + markdown_table(
            ["search", "sentence", "probability"],
            [(name, *row) for name, row in zip(["greedy", "beam of 2", "exhaustive"], results)],
        ),
    )


def gibbs_step(rng: Random) -> Problem:
    """The chance that a token is redrawn in its own topic."""
    n_d, n_w, n = (
        np.array([rng.randint(low, high) for _ in range(2)]) for low, high in [(1, 6), (1, 8), (15, 30)]
    )
    n_kw = np.column_stack([n_w, n - n_w, np.zeros((2, 3))])
    weights = [f"({n_d[k] - own} + 1)({n_w[k] - own} + 1)/({n[k] - own} + 5)" for k, own in enumerate([1, 0])]
    return Problem(
        "A token is in topic 0, and these counts include it. With α = β = 1 and V = 5, what is the "
        "probability that Gibbs sampling redraws it as topic 0?"
        + markdown_table(["topic", "in its document", "of its word", "in all"], zip(range(2), n_d, n_w, n)),
        f"Take the token out first. The weights are {weights[0]} and {weights[1]}. The first is "
        f"{conditional(n_d, n_kw, 0, 0, 1, 1)[0]:.3f} of their sum.",
    )


def mmr(rng: Random) -> Problem:
    """The second sentence that maximal marginal relevance chooses."""
    while True:  # until nothing ties
        sentences = [rng.sample(range(9), 5) for _ in range(4)]
        bags = np.array([[word in sentence for word in range(9)] for sentence in sentences], float)
        relevance = np.array([0.9, *(n / 20 for n in rng.sample(range(8, 18), 3))])
        cosines = bags @ bags[0] / 5
        scores = (0.5 * relevance - 0.5 * cosines).round(3)
        if len(set(scores)) == 4:
            break
    _, second = summarisation.mmr(relevance, bags / math.sqrt(5), k=2, lambda_=0.5)
    return Problem(
        "Sentence A is in the summary. Which does maximal marginal relevance add next, with λ = 0.5?"
        + markdown_table(["sentence", "relevance", "cosine with A"], zip("BCD", relevance[1:], cosines[1:])),
        "Half the relevance, less half the cosine, is "
        f"{', '.join(f'{score:g}' for score in scores[1:])}. So it adds {'ABCD'[second]}.",
    )


def _distribution(rng: Random, words: list[str]) -> dict[str, float]:
    shares = rng.choice(
        [(0.5, 0.3, 0.2), (0.4, 0.35, 0.25), (0.45, 0.4, 0.15), (0.8, 0.15, 0.05), (0.7, 0.2, 0.1)]
    )
    return dict(zip(words, rng.sample(shares, 3)))
