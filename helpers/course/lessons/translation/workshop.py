"""The workshop questions on translation."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="04-why-hard",
        text="What is it about human language that makes automatic translation difficult?",
        answer=(
            "Words do not match one for one. A word has several translations, chosen by context, and an "
            "idiom must be translated whole. Languages order and group their words differently. The target "
            "may demand what the source does not say, such as gender, case, articles or politeness, so it "
            "must be inferred, sometimes from other sentences or from knowledge of the world. And there "
            "are many right answers, which makes systems hard to train and to score."
        ),
        marking_points=[
            "Ambiguous words and idioms",
            "Different order and structure",
            "Inflection and agreement",
            "Information that the source lacks",
            "An example of each",
        ],
        wrong_answers=[
            "Dictionaries are incomplete. A perfect one would still not choose, reorder or inflect."
        ],
    ),
    Question(
        id="04-two-models",
        text=(
            "Why does statistical translation use two models, and how can it learn word translations when "
            "nobody has linked the words?"
        ),
        answer=(
            "By Bayes' rule the best output maximises P(source | output) P(output). The translation model "
            "sees to faithfulness and needs parallel text. The language model sees to fluency and needs "
            "only the target language, which is plentiful. EM alternates between sharing each word among "
            "its possible partners by the current probabilities, and re-estimating those probabilities "
            "from the shares."
        ),
        marking_points=["The noisy channel", "Parallel and monolingual data", "The E-step and the M-step"],
        wrong_answers=[
            "EM picks the best link for each word. It shares a fractional count among all of them."
        ],
    ),
    Question(
        id="04-why-attention",
        text="What problem does attention solve, and how? Are its weights alignments?",
        answer=(
            "Without it, the whole source must pass through one vector of fixed size, so long sentences "
            "lose detail. At each step, attention scores every encoder state against the decoder's, takes "
            "the softmax, and adds up the states with those weights. That context helps to predict the "
            "next word. The weights often resemble alignments, but nothing trains them to: an encoder "
            "state carries its neighbours too."
        ),
        marking_points=[
            "The bottleneck",
            "Scores, softmax, weighted sum, concatenation",
            "Only a loose kind of alignment",
        ],
        wrong_answers=["The dot products are the weights. They are scores, until the softmax."],
    ),
    Question(
        id="04-search",
        text="Compare greedy, beam and exhaustive search. Is a beam as wide as the vocabulary exhaustive?",
        answer=(
            "Greedy search takes the likeliest word at each step, and cannot recover. Exhaustive search "
            "finds the best output, but there are V to the power T of them. A beam keeps the K likeliest "
            "partial outputs, at about K times the cost of greedy. After two steps there are V² partial "
            "outputs, so even a beam of V discards most, and may discard the best."
        ),
        marking_points=[
            "A beam keeps sequences, not words",
            "K = 1 is greedy",
            "K = V is not exhaustive",
            "Stopping: the end token or a maximum length",
        ],
        wrong_answers=[
            "A wider beam always translates better. It finds likelier outputs, and those are often too short."
        ],
    ),
]
