"""The workshop questions on topic models."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="07-what-is-a-topic-model",
        text="What is a topic model?",
        answer=(
            "A model that finds the themes of a collection without labels. A topic is a distribution over "
            "words, and each document is a distribution over topics. The input is bags of words, and the "
            "output is both sets of distributions. Unlike clustering, it lets a document have several "
            "topics, and a word belong to several."
        ),
        marking_points=["Unsupervised", "Topics as distributions over words", "Documents as mixtures"],
        wrong_answers=[
            "It sorts documents into named subjects. The topics have no names until a person reads them."
        ],
    ),
    Question(
        id="07-lda",
        text="What is latent Dirichlet allocation, and what are its strengths?",
        answer=(
            "It is probabilistic LSA with Dirichlet priors on each document's topics and each topic's "
            "words. A document is made by drawing its mixture, and then a topic and a word for each token. "
            "It can be trained by Gibbs sampling. It is generative, and so it applies to unseen documents. "
            "The priors smooth the counts, and let us ask for few topics in a document. Its topics "
            "can be read, and need no labels."
        ),
        marking_points=[
            "The generative story",
            "Alpha for documents, beta for topics",
            "Inference for unseen documents",
            "Smoothing and sparsity",
        ],
        wrong_answers=["It finds the number of topics. We choose that."],
    ),
    Question(
        id="07-evaluation",
        text="What are the different ways to evaluate a topic model?",
        answer=(
            "Perplexity measures how well it predicts held-out words; the document's topics must be "
            "inferred from other words than those scored. It tends to improve with more topics, even as "
            "they get harder to read. Word intrusion asks people to spot a planted word. Coherence, such "
            "as NPMI, imitates them by counting how often a topic's words occur together. Or the topics "
            "can be used in a task, such as classification, and scored there."
        ),
        marking_points=[
            "Held-out perplexity",
            "Human judgement",
            "Automatic coherence",
            "A downstream task",
            "They can disagree",
        ],
        wrong_answers=[
            "Choose the model with the best likelihood on its training documents. More topics always "
            "win there."
        ],
    ),
]
