"""The workshop questions on embeddings."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="03-why-embeddings",
        text=(
            "What is wrong with WordNet, and with one-hot vectors, as representations of meaning? What do "
            "embeddings lose in exchange?"
        ),
        answer=(
            "WordNet misses nuance and new senses, reflects its makers' judgements, is costly to keep up, "
            "and gives only a crude similarity. One-hot vectors are as long as the vocabulary, and every "
            "two are orthogonal. Embeddings are short, graded and learnt from text alone. But they give a "
            "word one vector for all its senses, put antonyms together, and absorb the corpus's biases."
        ),
        marking_points=[
            "Three faults of WordNet",
            "Length and orthogonality",
            "One loss: senses, antonyms, bias or readability",
        ],
        wrong_answers=[
            "One-hot vectors take too much memory. An index stores one; the trouble is that nothing "
            "generalises."
        ],
    ),
    Question(
        id="03-cbow-skip-gram",
        text=(
            "How do CBOW and skip-gram differ? How many parameters does each have, and why does negative "
            "sampling make them faster?"
        ),
        answer=(
            "CBOW predicts the centre word from the sum of its context. Skip-gram predicts each context "
            "word from the centre. Both have two V × D matrices, and CBOW's output layer adds V biases, "
            "whatever the window. A softmax scores all V words for each example. Negative sampling asks "
            "only whether a pair is real, so it scores the true word and a few noise words."
        ),
        marking_points=[
            "The direction of prediction",
            "2VD, plus V for biases",
            "K + 1 scores in place of V",
            "A binary loss, with noise drawn by frequency to the power 0.75",
        ],
        wrong_answers=[
            "Negative sampling has fewer parameters. It has as many, and touches fewer at each step.",
            "Negatives are words that never occur nearby. They are drawn at random, without checking.",
        ],
    ),
    Question(
        id="03-glove-weighting",
        text="What does GloVe fit, and what is its weighting function for?",
        answer=(
            "It fits the dot product of two words' vectors, plus a bias for each, to the log of how often "
            "they occur together. The weight is small for rare pairs, whose counts are noisy, and zero for "
            "unseen pairs, whose log does not exist. It is capped at 1, so that very frequent pairs do not "
            "dominate."
        ),
        marking_points=[
            "Log co-occurrence counts, by least squares",
            "Rare pairs count for less",
            "Frequent pairs are capped",
        ],
        wrong_answers=["It punishes frequent words. They have the largest weight; it merely stops growing."],
    ),
    Question(
        id="03-reading-tsne",
        text="A t-SNE map shows one tight cluster far away from two loose ones. What may you conclude?",
        answer=(
            "Only that points close on the map are probably close in the data. Each point has its own "
            "β, so dense and sparse clusters come out much the same size. Distant pairs hardly "
            "affect the cost, so gaps mean little. At a low perplexity, even noise forms clusters. Try "
            "other seeds and perplexities, and measure any claim in the original space."
        ),
        marking_points=[
            "Local neighbourhoods are kept",
            "Sizes and gaps are not",
            "It varies with seed and perplexity",
        ],
        wrong_answers=[
            "The far cluster is the least like the others.",
            "The axes are the two main dimensions of meaning. They mean nothing.",
        ],
    ),
]
