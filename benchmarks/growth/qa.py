"""Question answering: more questions, more documents, and one longer passage."""

import numpy as np

from benchmarks.growth import Calls
from helpers import datasets, english, qa

QUESTION = "What did the researchers find in the water?"
annotate_afresh = english.annotate.__wrapped__


def calls(scale: int) -> Calls:
    found = finding(scale) | reading(scale) | databases(scale)
    for call in found.values():
        call()  # so that no timing includes loading a component, or tagging a passage for the first time
    return found


def finding(scale: int) -> Calls:
    questions, labels = (column[: 100 * scale] for column in datasets.trec_questions("train"))
    typer = qa.AnswerTypeClassifier(english.tag_questions, english.noun_classes)
    stories = datasets.science_stories()[: 20 * scale]
    finder = english.passage_finder(stories)
    return {
        "AnswerTypeClassifier.fit": lambda: typer.fit(questions, labels),
        "AnswerTypeClassifier.predict": lambda: typer.predict(questions),
        "english.passage_finder": lambda: english.passage_finder(stories),
        "PassageFinder.find, 50 questions": lambda: list(map(finder.find, questions[:50])),
    }


def reading(scale: int) -> Calls:
    stories = datasets.science_stories()
    passages, long = stories[:scale], " ".join(stories)[: 4000 * scale]
    examples = qa.cloze_questions(passages, english.annotate)
    asked, given = [e.question for e in examples], [e.context for e in examples]
    trees, lstm = qa.FeatureReader(english.annotate, n_trees=10), qa.LstmReader(english.annotate, epochs=1)
    book, sentence = "\n\n".join(stories[: 20 * scale]), long.replace(".", ",").replace("\n", " ")
    answerer, scores = english.question_answerer([book], lstm), np.sin(np.arange(10_000 * scale))
    chooser, bert = qa.SlidingWindowReader(), english.bert_reader()
    return {
        "english.annotate": lambda: annotate_afresh(long),
        "english.annotate, one sentence": lambda: annotate_afresh(sentence),
        "cloze_questions": lambda: qa.cloze_questions(passages, english.annotate),
        "FeatureReader.fit": lambda: trees.fit(examples),
        "FeatureReader.read": lambda: trees.read(asked, given),
        "FeatureReader.read, one passage": lambda: trees.read([QUESTION], [long]),
        "LstmReader.fit": lambda: lstm.fit(examples),
        "LstmReader.read": lambda: lstm.read(asked, given),
        "LstmReader.read, one passage": lambda: lstm.read([QUESTION], [long]),
        "BertReader.read, one passage": lambda: bert.read([QUESTION], [long[: 200 * scale]]),
        "best_span": lambda: qa.best_span(scores, scores, 30),
        "SlidingWindowReader.choose, one story": lambda: chooser.choose(long, QUESTION, ["fish", "salt"]),
        "english.question_answerer, one document": lambda: english.question_answerer([book], lstm),
        "QuestionAnswerer.answer, one document": lambda: answerer.answer(QUESTION),
    }


def databases(scale: int) -> Calls:
    world = datasets.world_database()
    questions, forms = zip(*datasets.world_pairs(30 * scale))
    grammar, learnt = qa.GrammarParser(world), qa.LearntParser(world, epochs=2)

    def ring(n: int) -> qa.Database:
        db = qa.Database()
        ids = [db.add(f"place {i}", "country", size=i) for i in range(n)]
        for x, y in zip(ids, [*ids[1:], ids[0]]):
            db.relate(x, "borders", y, "borders")
        return db

    large = ring(500 * scale)
    return {
        "Database.add and relate": lambda: ring(500 * scale),
        "Database.run": lambda: large.run("max[size](that[borders](most[borders, country](all[country])))"),
        "GrammarParser, on a larger database": lambda: qa.GrammarParser(large),
        "consult, with the grammar": lambda: [qa.consult(grammar, q) for q in questions[:3] * scale],
        "LearntParser.fit": lambda: learnt.fit(questions, forms),
        "consult, with the learnt parser": lambda: [qa.consult(learnt, q) for q in questions[: 5 * scale]],
    }
