"""Questions to a database: GeoQuery, and our own questions on Chat-80's geography."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.measuring import Row, compare, percent
from helpers import datasets, qa


def rows() -> Iterator[Row]:
    yield from geoquery()
    yield from world()


def shares(outcomes: list[str]) -> str:
    counts = Counter(outcomes)
    return ", ".join(f"{percent(counts[o] / len(outcomes))} {o}" for o in ("right", "wrong", "declined"))


def geoquery() -> Iterator[Row]:
    """Replies are compared, as sets, with what the corpus's SQL returns on the corpus's SQLite file.

    Every test question counts. If its gold query fails, no reply is right; if it returns nothing, only an
    empty answer is. The file compares elevations as text, so some gold answers are false, and they stand.
    """
    db, test = datasets.geoquery_database(), datasets.geoquery("test")
    pairs = [(q.text, q.form) for split in ("train", "dev") for q in datasets.geoquery(split) if q.form]
    replies: dict[str, qa.Reply] = {}
    outcomes: list[str] = []

    def train_and_answer() -> list[str]:
        parser = qa.LearntParser(db).fit([text for text, _ in pairs], [form for _, form in pairs])
        replies.update((q.text, qa.consult(parser, q.text)) for q in test)
        outcomes[:] = [qa.outcome(replies[q.text], q.answer) for q in test]
        return outcomes

    failing, empty = sum(q.answer is None for q in test), sum(q.answer == [] for q in test)
    work = (
        f"GeoQuery, {len(test)} test questions ({failing} gold queries fail, {empty} are empty): train and "
        "answer"
    )
    (row,) = compare(work, train_and_answer, {}, shares, "70 right")
    yield row._replace(peer="Seq2seq with copying, as reported", peer_quality="71")
    wrong = [q for q, outcome in zip(test, outcomes) if outcome == "wrong"]
    n_agree = sum(qa.outcome(replies[q.text], db.run(q.form)) == "right" for q in wrong if q.form)
    yield Row(
        f"GeoQuery, the {len(wrong)} wrong replies",
        f"{n_agree} agree with the corpus's own logical form, where its SQL does not",
    )
    seen = {qa.shape(form) for _, form in pairs}
    new = [outcome for q, outcome in zip(test, outcomes) if q.form and qa.shape(q.form) not in seen]
    yield Row(f"GeoQuery, the {len(new)} of those with a shape that training lacks", shares(new))
    ceiling = sum(q.answer is not None and set(db.run(q.form)) == set(q.answer) for q in test if q.form)
    yield Row(
        "GeoQuery, the gold logical forms, scored the same way", f"{percent(ceiling / len(test))} right"
    )


def world() -> Iterator[Row]:
    db, pairs, written = datasets.world_database(), datasets.world_pairs(600), datasets.world_questions()
    seen = {qa.shape(form) for _, form in pairs}
    tests: dict[str, list[tuple[str, qa.Form | None]]] = {
        "generated, of new shapes": [
            (q, f) for q, f in datasets.world_pairs(1000, 1) if qa.shape(f) not in seen
        ],
        "written, model-labelled": [(q, form) for q, form in written if form],
        "unanswerable": [(q, form) for q, form in written if not form],
    }
    learnt = qa.LearntParser(db).fit([text for text, _ in pairs], [form for _, form in pairs])
    parsers: dict[str, qa.Parser] = {"grammar": qa.GrammarParser(db), "learnt parser": learnt}
    for test, examples in tests.items():
        for name, parser in parsers.items():
            outcomes = [qa.outcome(qa.consult(parser, q), db.run(f) if f else None) for q, f in examples]
            yield Row(f"Chat-80, {len(examples)} questions ({test}): {name}", shares(outcomes))
