"""The workshop questions on information extraction."""

from helpers.course.exercises import Question

QUESTIONS = [
    Question(
        id="05-what-is-extraction",
        text="What is information extraction? What might the extracted information look like?",
        answer=(
            "It turns text into structured facts that a program can query, count and join. It usually "
            "finds the named entities first, and then the relations between them. The output is rows of a "
            "table, or a graph: unit_of(Harbour Tools, Northgate), best kept with the sentence that it "
            "came from. It serves market analysis, medical research and the tracking of rumours."
        ),
        marking_points=[
            "From unstructured text to structured data",
            "Entities, then relations",
            "An example tuple",
        ],
        wrong_answers=["It finds the documents that are about a subject. That is information retrieval."],
    ),
    Question(
        id="05-why-names-are-hard",
        text=(
            "What is named entity recognition, and why is it difficult? What makes persons harder than "
            "places, and places harder than persons?"
        ),
        answer=(
            "It finds the spans that name things, and gives each a type. New names appear all the time, "
            "boundaries are unclear, capitals are an unreliable clue, and one name can have several types: "
            "Washington is a person, a city, a state and a government. Persons cannot be listed, and are "
            "shortened to surnames that are often ordinary words. But titles and given names mark them. "
            "Places can be listed in a gazetteer, but they are named after people, stand for governments "
            "and teams, and sit inside the names of organisations."
        ),
        marking_points=[
            "Boundaries and types",
            "Ambiguity, resolved by context",
            "Persons are an open set",
            "Places stand for other things",
        ],
        wrong_answers=[
            "Look for capital letters. They also start sentences and fill headlines, and many scripts "
            "have none."
        ],
    ),
    Question(
        id="05-iob",
        text="What is the IOB trick in sequence labelling, and why does it matter?",
        answer=(
            "It writes spans as one tag for each token: B for the first of an entity, I for the rest, and "
            "O for any other token, with the type attached. So an ordinary tagger can find entities of any "
            "length. With only I and O, two adjacent entities of one type would run together."
        ),
        marking_points=[
            "What B, I and O mean",
            "Finding spans becomes tagging",
            "B separates adjacent entities of one type",
        ],
        wrong_answers=[
            "IO tags cannot mark an entity of several tokens. They can: a run of I tags.",
            "It handles nested entities. A token has only one tag.",
        ],
    ),
    Question(
        id="05-relations-and-names",
        text="What is relation extraction? How is it like named entity recognition, and how does it differ?",
        answer=(
            "It decides which relation, if any, a text states between two entities. Both tasks classify by "
            "context, can be learnt from labelled examples, and are scored by precision and recall. But a "
            "relation belongs to a pair, not to a run of tokens, so it is not sequence labelling. It has a "
            "direction, its evidence may be far from either name, and most pairs have none. It comes after "
            "entity recognition, and inherits its errors."
        ),
        marking_points=[
            "Typed, directed links between entities",
            "A likeness",
            "Pairs, against spans",
            "The pipeline",
        ],
        wrong_answers=["Two names in one sentence are related. Most such pairs are not."],
    ),
    Question(
        id="05-beyond-patterns",
        text="Why are hand-written patterns generally not enough for extraction? What else can we do?",
        answer=(
            "They are precise, but a fact can be worded in endless ways, so their recall is low, and each "
            "new relation or domain needs new ones. A supervised classifier generalises, at the cost of "
            "labelled data. Bootstrapping, which is semi-supervised, needs only seed pairs, but drifts. "
            "Distant supervision takes its labels from a knowledge base, and they are noisy. OpenIE is "
            "unsupervised and needs no list of relations, but it gives one relation many names."
        ),
        marking_points=[
            "High precision and low recall",
            "The cost of writing and keeping them",
            "Three other approaches, each with its price",
        ],
        wrong_answers=[
            "Patterns make too many errors. What they find is mostly right; they find too little."
        ],
    ),
]
