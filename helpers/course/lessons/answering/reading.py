"""Part 2: reading the passage."""

from collections.abc import Callable
from random import Random

from helpers import metrics
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Pair = tuple[int, int]


def choose_span(start: list[int], end: list[int], max_length: int) -> tuple[int, int]:
    pairs = [(i, j) for i in range(len(start)) for j in range(i, min(i + max_length, len(end)))]
    return max(pairs, key=lambda pair: start[pair[0]] + end[pair[1]])


def best_apart(start: list[int], end: list[int], max_length: int) -> Pair:
    return start.index(max(start)), end.index(max(end))


def start_first(start: list[int], end: list[int], max_length: int) -> Pair:
    i = start.index(max(start))
    return i, max(range(i, min(i + max_length, len(end))), key=lambda j: end[j])


def two_words_or_more(start: list[int], end: list[int], max_length: int) -> Pair:
    i, j = choose_span(start[:-1], end[1:], max_length - 1)
    return i, j + 1


def span_scores(rng: Random, size: int) -> tuple[list[int], list[int], int]:
    n = 2 + size // 2
    return rng.sample(range(3 * n), n), rng.sample(range(3 * n), n), rng.randint(2, 3)


def is_best_span(arguments: tuple[list[int], list[int], int], found: Pair) -> bool:
    start, end, max_length = arguments
    (i, j), (a, b) = found, choose_span(*arguments)
    return 0 <= i <= j < min(i + max_length, len(end)) and start[i] + end[j] == start[a] + end[b]


def best_window(story: list[str], wanted: set[str], size: int) -> int:
    starts = range(max(len(story) - size, 0) + 1)  # a short story still has one window
    return max(sum(word in wanted for word in story[i : i + size]) for i in starts)


def _best_of(story: list[str], size: int, score: Callable[[list[str]], int], step: int = 1) -> int:
    return max(score(story[i : i + size]) for i in range(0, len(story), step))


def story_and_words(rng: Random, size: int) -> tuple[list[str], set[str], int]:
    story = inputs.tokens(rng, 1 + size)
    return story, set(rng.choices(story, k=2)), rng.randint(2, 3 + size // 4)


def f1_by_length(f1s: list[float], lengths: list[int]) -> dict[int, float]:
    groups = {n: [f1 for f1, length in zip(f1s, lengths) if length == n] for n in lengths}
    return {n: sum(group) / len(group) for n, group in groups.items()}


def scores_and_lengths(rng: Random, size: int) -> tuple[list[float], list[int]]:
    return [rng.randint(0, 10) / 10 for _ in range(2 + size)], [rng.randint(1, 4) for _ in range(2 + size)]


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="06-answer-f1",
        title="An answer's F1",
        hints=[
            "Drop the articles first. That leaves five words in the prediction.",
            "Score against each right answer in turn, and keep the higher F1.",
        ],
        solution=lambda: (
            metrics.squad_scores(
                "in the cold waters off Tasmania", ["Tasmania", "the cold southern waters"]
            ).f1
        ),
        working=(
            "Against Tasmania, P = 1/5 and R = 1, so F1 = 1/3. Against cold southern waters, P = 2/5 and "
            "R = 2/3, so F1 = 1/2. The higher counts."
        ),
        mistakes={
            "That is against the first right answer. Try the other too.": 1 / 3,
            "Take the best of the right answers, not their mean.": 5 / 12,
            "Articles are dropped before words are counted.": 0.6,
            "That is the precision. Combine it with the recall.": 0.4,
            "That is the recall. Combine it with the precision.": 2 / 3,
            "Drop the article from the prediction too.": 4 / 9,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="06-best-span",
        title="The best span",
        hints=[
            "Can the end that this returns come before the start?",
            "Try every pair with i <= j < i + max_length, and keep the one with the highest sum.",
        ],
        solution=choose_span,
        inputs=span_scores,
        starter=best_apart,
        accepts=is_best_span,
        mistakes={
            "The best span need not begin at the best start. Compare the sums.": start_first,
            "A span from i to j has j - i + 1 words, so yours can be one too long.": lambda s, e, n: (
                choose_span(s, e, n + 1)
            ),
            "Return the position of the last word, not one past it.": lambda s, e, n: (
                choose_span(s, e, n)[0],
                choose_span(s, e, n)[1] + 1,
            ),
            "A span can be one word, which starts and ends at the same position.": two_words_or_more,
            "The span may have at most max_length words.": lambda s, e, n: choose_span(s, e, len(s)),
        },
    ),
    Exercise(
        id="06-sliding-window",
        title="A sliding window",
        hints=["The window at i is story[i : i + size]. Count its wanted words, and take the most over i."],
        solution=best_window,
        inputs=story_and_words,
        mistakes={
            "That counts the whole story. Count within each window.": lambda story, wanted, size: sum(
                word in wanted for word in story
            ),
            "A word that is in the window twice counts twice.": lambda story, wanted, size: _best_of(
                story, size, lambda window: len(wanted & set(window))
            ),
            "You miss the last window, which starts at len(story) - size.": lambda story, wanted, size: (
                best_window(story[:-1], wanted, size) if len(story) > size else 0
            ),
            "A story that is shorter than the window is one window by itself.": lambda story, wanted, size: (
                best_window(story, wanted, size) if len(story) >= size else 0
            ),
            "A short story leaves you no windows to take the max of. Treat it as one window.": (
                lambda story, wanted, size: max(
                    best_window(story[i : i + size], wanted, size) for i in range(len(story) - size + 1)
                )
            ),
            "Slide the window one word at a time.": lambda story, wanted, size: _best_of(
                story, size, lambda window: sum(word in wanted for word in window), step=size
            ),
        },
    ),
    Exercise(
        id="06-f1-by-length",
        title="Which answers are hard?",
        hints=["Collect the scores in a list for each length. Then take the mean of each list."],
        solution=f1_by_length,
        inputs=scores_and_lengths,
        mistakes={
            "Those are sums. Divide each by the number of its questions.": lambda f1s, lengths: {
                n: mean * lengths.count(n) for n, mean in f1_by_length(f1s, lengths).items()
            },
            "Divide by the number of questions of that length, not by all of them.": lambda f1s, lengths: {
                n: mean * lengths.count(n) / len(f1s) for n, mean in f1_by_length(f1s, lengths).items()
            },
            "Each score overwrites the one before. Keep them all.": lambda f1s, lengths: dict(
                zip(lengths, f1s)
            ),
        },
        discussion=(
            "Answers of two or three words are often names and amounts, which the question word and the "
            "entity tags point to. Long ones are descriptions and reasons, whose edges no tag marks. One "
            "word is not always easiest: it may be a common noun, and a near miss shares nothing with it. "
            "Each group is small, so a difference of ten points may be chance."
        ),
    ),
]
