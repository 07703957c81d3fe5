"""The workshop questions on classical NLP."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="02-why-smooth",
        text=(
            "What is an n-gram language model, and why must it be smoothed? What does Kneser-Ney know that "
            "add-k does not?"
        ),
        answer=(
            "It estimates the probability of each word from the n − 1 before it, by counting. Most n-grams "
            "of a new text were never seen, and one zero makes the whole text impossible. Add-k treats all "
            "unseen words alike, and with a large vocabulary gives them most of the probability. "
            "Kneser-Ney takes a little from each count and shares it by the shorter context, preferring "
            "words that have followed many different words."
        ),
        marking_points=[
            "A conditional distribution, with the Markov assumption",
            "Unseen n-grams give zero",
            "Falling back on shorter contexts",
            "Continuation counts",
        ],
        wrong_answers=[
            "It is the list of a text's n-grams. That is its training data.",
            "More text removes the need. The unseen share falls only slowly.",
        ],
    ),
    Question(
        id="02-comparing-perplexity",
        text=(
            "One model has a perplexity of 90, and another 250. What must you know before you call the "
            "first one better?"
        ),
        answer=(
            "That both were scored on the same text, which neither was trained on, with the same tokens "
            "and the same vocabulary. A smaller vocabulary turns more words into UNK, which is easy to "
            "predict. Even then, perplexity measures prediction, and not success at a task."
        ),
        marking_points=[
            "The same held-out text",
            "The same vocabulary and tokens",
            "It is not the task's own score",
        ],
        wrong_answers=["Lower is always better. A model whose only word is UNK has a perplexity near 1."],
    ),
    Question(
        id="02-bag-limits",
        text=(
            "What does a bag of words throw away? Why does it still do well at sentiment, and why would it "
            "fail at reading comprehension?"
        ),
        answer=(
            "It loses order, and so negation and who did what to whom; and it does not know that two words "
            "are alike. A long review has many words that each lean one way, so their sum is reliable. A "
            "question about a passage turns on the relations between a few words, and is often phrased in "
            "other words than its answer."
        ),
        marking_points=[
            "Order and structure",
            "No similarity between words",
            "Many weak clues add up",
            "An example with equal bags and different meanings",
        ],
        wrong_answers=[
            "N-grams restore the order. They restore only local order, and most are too rare to learn."
        ],
    ),
    Question(
        id="02-why-sequences",
        text=(
            "Why is tagging treated as choosing a whole sequence? What do Viterbi and the forward "
            "algorithm each compute, and at what cost?"
        ),
        answer=(
            "A word's tag depends on its neighbours' tags, so the best tag for each word alone may make an "
            "impossible sequence. Viterbi finds the sequence with the highest score. The forward algorithm "
            "sums exp(score) over all sequences, which turns scores into probabilities and is needed for "
            "training. Both take T × K² steps instead of K to the power T, since a score involves only "
            "neighbouring tags."
        ),
        marking_points=[
            "Ambiguous words, and dependence between tags",
            "Maximum against sum",
            "T × K², by dynamic programming",
        ],
        wrong_answers=[
            "Viterbi takes the best tag at each word in turn. It keeps the best path to every tag, and "
            "decides at the end."
        ],
    ),
    Question(
        id="02-parse-errors",
        text=(
            "What does a dependency tree tell you that tags and chunks do not? Give two reasons why a "
            "transition parser may return the wrong one."
        ),
        answer=(
            "It says which word each word depends on, and how: who did what, and what modifies what, even "
            "far apart. The parser may be given wrong tags, since errors pass down a pipeline. Its search "
            "may discard the right parse early. The choice may need knowledge of the world, as with *ate "
            "pizza with a fork*. And it cannot build crossing arcs at all."
        ),
        marking_points=[
            "Heads and labelled relations",
            "Two of: wrong tags, search, ambiguity, crossing arcs, a new domain",
        ],
        wrong_answers=["It may return something that is not a tree. The legal actions rule that out."],
    ),
]
