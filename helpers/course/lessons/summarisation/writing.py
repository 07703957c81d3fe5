"""Part 4: abstractive summaries."""

from random import Random

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Distribution = dict[str, float]


def with_copying(
    p_gen: float, p_vocabulary: Distribution, source: list[str], attention: list[float]
) -> Distribution:
    p = {word: p_gen * share for word, share in p_vocabulary.items()}
    for word, alpha in zip(source, attention):
        p[word] = p.get(word, 0) + (1 - p_gen) * alpha
    return p


def copying_once(
    p_gen: float, p_vocabulary: Distribution, source: list[str], attention: list[float]
) -> Distribution:
    last = dict(zip(source, attention))
    return with_copying(p_gen, p_vocabulary, list(last), list(last.values()))


def decoder_step(rng: Random, size: int) -> tuple[float, Distribution, list[str], list[float]]:
    source = rng.choices(["acme", "buys", "smergle"], k=2 + size // 3)
    p_vocabulary, attention = (inputs.distributions(rng, 1, n)[0].tolist() for n in (2, len(source)))
    return rng.choice([0.2, 0.6, 0.9]), dict(zip(["buys", "sells"], p_vocabulary)), source, attention


def novel_share(summaries: list[list[str]], sources: list[list[str]]) -> float:
    is_new = [word not in source for summary, source in zip(summaries, sources) for word in summary]
    return sum(is_new) / len(is_new)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="08-copy-probability",
        title="Generate or copy",
        hints=[
            "The word can be generated, or copied from either of two places.",
            "Weight the first by p_gen, and the other two by 1 − p_gen.",
        ],
        solution=lambda: with_copying(0.3, {"oil": 0.1}, ["oil", "price", "oil"], [0.5, 0.3, 0.2])["oil"],
        working="0.3 × 0.1 + 0.7 × (0.5 + 0.2) = 0.52.",
        mistakes={
            "Weight the two parts by the gate, or the probabilities will sum to 2.": 0.8,
            "That is the part from copying. Add the part from the vocabulary.": 0.49,
            "The word is in the source twice. Add up its attention.": 0.38,
            "The word is in the source twice. Add up the attention on both places.": 0.17,
            "The vocabulary's part is weighted too, by p_gen.": 0.59,
            "p_gen weights the vocabulary, and 1 − p_gen the attention.": 0.7 * 0.1 + 0.3 * 0.7,
        },
        tolerance=0.004,
    ),
    Exercise(
        id="08-pointer",
        title="The pointer-generator's distribution",
        hints=[
            "Start with each vocabulary word's probability, times p_gen.",
            "Then go through the source. A word may be new, or may come twice.",
        ],
        solution=with_copying,
        inputs=decoder_step,
        mistakes={
            "A word that the source has twice gets the attention on both places.": copying_once,
            "A vocabulary word that the source lacks can still be generated.": lambda g, p, s, a: {
                w: x for w, x in with_copying(g, p, s, a).items() if w in s
            },
            "A source word outside the vocabulary can be copied too.": lambda g, p, s, a: {
                w: x for w, x in with_copying(g, p, s, a).items() if w in p
            },
            "p_gen weights the vocabulary, and 1 − p_gen the attention.": lambda g, p, s, a: with_copying(
                1 - g, p, s, a
            ),
            "Add the attention to what the word has already. Do not replace it.": lambda g, p, s, a: (
                with_copying(g, p, s, a) | {w: (1 - g) * alpha for w, alpha in zip(s, a)}
            ),
            "Multiply the vocabulary's probabilities by p_gen.": lambda g, p, s, a: with_copying(
                g, {w: x / g for w, x in p.items()}, s, a
            ),
        },
    ),
    Exercise(
        id="08-novel-words",
        title="How abstractive is it?",
        hints=["Look for each summary's words in its own source, and pool the counts."],
        solution=novel_share,
        inputs=lambda rng, size: (inputs.sentences(rng, size), inputs.sentences(rng, size)),
        mistakes={
            "That is the share that is in the source.": lambda a, b: 1 - novel_share(a, b),
            "Count every token, repeats included.": lambda a, b: novel_share([list(set(x)) for x in a], b),
            "Pool all the tokens. You averaged the summaries' shares.": lambda a, b: (
                sum(novel_share([x], [y]) for x, y in zip(a, b)) / len(a)
            ),
            "Look in the summary's own source, not in all of them.": lambda a, b: novel_share(
                a, [[word for source in b for word in source]] * len(a)
            ),
        },
        discussion=(
            "Editors use many words that the sentence lacks, and the copying model far fewer: it has "
            "become nearly extractive. The plain model's new words are largely UNK and mistakes, so "
            "novelty alone is no virtue."
        ),
    ),
]
