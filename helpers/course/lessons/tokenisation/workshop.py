"""The workshop questions on tokenisation."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="01-why-not-spaces",
        text="Why is splitting at spaces not enough to find the words of a text? Give three kinds of "
        "failure, at least one of them from outside English.",
        answer="Punctuation sticks to words, so *go* and *go.* become different types. One chunk can hold "
        "two words, as in *can't*. Yet cutting at every mark breaks *3.5*, *U.S.* and web addresses. "
        "Chinese and Thai have no spaces between words at all. What counts as a token is a convention, and "
        "a model must be given the one that it was trained on.",
        marking_points=[
            "Attached punctuation",
            "Clitics, or marks that belong inside a token",
            "A script without spaces, or compounds",
            "Tokenisation is a convention",
        ],
        wrong_answers=[
            "Removing all punctuation first solves it. That turns *3.5* into *35*, and *we'll* into *well*."
        ],
    ),
    Question(
        id="01-unknown-words",
        text="A colleague plans to get rid of unknown words by training on ten times as much text. Will it "
        "work? Compare two other remedies.",
        answer="No. By Heaps' law the vocabulary keeps growing, so the out-of-vocabulary rate falls but "
        "never reaches zero. Mapping rare training words to UNK gives the model examples of an unknown "
        "word, but loses which word it was. Subwords keep the word, as pieces, at the price of "
        "longer sequences.",
        marking_points=[
            "Heaps' or Zipf's law: there are always new words",
            "UNK is trained from rare words, counted on training data only",
            "Subwords lose nothing, but lengthen the input",
        ],
        wrong_answers=[
            "Build the vocabulary from the test data too. That hides the problem until the model is in use."
        ],
    ),
    Question(
        id="01-bpe-claims",
        text="True or false, and why? (a) BPE finds the shortest encoding for its vocabulary. (b) Its "
        "pieces are morphemes, the smallest parts with a meaning. (c) BERT uses BPE.",
        answer="All three are false. (a) BPE replays its merges in order, and an early merge can block a "
        "better later one. (b) It sees only frequency, so some pieces are morphemes and many are not. (c) "
        "BERT uses WordPiece, which scores pairs differently and encodes by taking the longest piece first.",
        marking_points=[
            "Greedy, with no guarantee",
            "Driven by frequency, not meaning",
            "WordPiece, with one difference",
        ],
        wrong_answers=[
            "Each merge saves the most tokens, so the result is the best. The best step is not the best "
            "sequence of steps."
        ],
    ),
    Question(
        id="01-stem-or-lemma",
        text="How do stemming and lemmatisation differ? Which would you use for a search engine, for a list "
        "of words to show to a language learner, and for translation?",
        answer="A stemmer cuts suffixes by spelling alone, derivation included, and its output need not be "
        "a word. A lemmatiser undoes inflection only, using a dictionary and the part of speech. Search "
        "gains recall from either, at some cost in precision, and more in a richly inflected language. A "
        "learner needs real words, so lemmas. Translation needs the tense and number that both discard, "
        "so neither.",
        marking_points=[
            "Rules alone, against a dictionary and a tag",
            "Derivation against inflection",
            "Recall rises and precision falls",
            "A task that needs the inflection",
        ],
        wrong_answers=[
            "The lemma of *carefully* is *care*. That is derivation; the lemma is *carefully*.",
            "A stem that is not a word is an error. It need only match other stems.",
        ],
    ),
    Question(
        id="01-noisy-channel",
        text="Why does a spelling corrector need both P(x | w) and P(w)? What kind of mistake can it never "
        "mend, and what would it take?",
        answer="Many words are equally near a misspelling, and P(w) prefers the common one. P(w) alone "
        "would turn everything into *the*; P(x | w) keeps the answer near what was typed. A slip that makes "
        "another word, such as *form* for *from*, goes unseen. Finding it needs a prior that depends on the "
        "neighbouring words: a language model.",
        marking_points=[
            "Bayes' rule, with both terms named",
            "What goes wrong without each",
            "Real-word errors need context",
        ],
        wrong_answers=["The nearest word by edit distance is the right one. Ties are the usual case."],
    ),
    Question(
        id="01-full-stops",
        text="Why is a full stop not a reliable sign that a sentence has ended? Name features that help, "
        "and a case that they cannot settle.",
        answer="Stops also end abbreviations and initials, sit inside numbers, and end quotations in "
        "mid-sentence. A blank line, a known abbreviation before, the case of the next word, and how often "
        "each of the two words is seen at a boundary all help. An abbreviation followed by a name stays "
        "ambiguous: *... left the U.S. Army officers followed.* And a heading has no stop at all.",
        marking_points=[
            "Two other uses of the stop",
            "Three features",
            "One stop can end both an abbreviation and a sentence",
        ],
        wrong_answers=[
            "A list of abbreviations is enough. Abbreviations can end sentences, and no list is complete."
        ],
    ),
]
