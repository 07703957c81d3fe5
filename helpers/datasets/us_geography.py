"""GeoQuery (Zelle and Mooney, 1996), with the SQL and question split of Finegan-Dollak and others (2018)."""

import json
import re
import sqlite3
from contextlib import closing
from typing import NamedTuple

from helpers.datasets.documents import read_lines, read_text
from helpers.datasets.prolog_queries import from_prolog
from helpers.datasets.store import fetch
from helpers.qa.database import Database
from helpers.qa.logical_forms import Form
from helpers.validation import require_choice

MAJOR_CITY, MAJOR_RIVER, MAJOR_LAKE = 150_000, 750, 750  # what "major" means in the training queries


class GeoQuestion(NamedTuple):
    """A question, with its gold logical form and answer."""

    text: str
    form: Form | None  # None if its Prolog query is missing or cannot be put into our language
    answer: list[str | float] | None  # what the corpus's SQL gives on its own database. None if that fails


def geoquery(split: str) -> list[GeoQuestion]:
    """The questions of "train", "dev" or "test", with the places written out."""
    require_choice(["train", "dev", "test"], split=split)
    lines = read_lines(fetch("geoquery") / "non-sql-data/geography-polog.txt")
    parses = (re.match(r"parse\(\[(.*?)\], *(.*)\)\.", line) for line in lines)
    prolog = {_wording(parse[1]): parse[2] for parse in parses if parse}
    questions = []
    with closing(_original()) as original:
        for query in json.loads(read_text(fetch("geoquery") / "geography.json")):
            for sentence in (s for s in query["sentences"] if s["question-split"] == split):
                text, sql = sentence["text"], query["sql"][0]
                for variable, value in sentence["variables"].items():
                    text, sql = text.replace(variable, value), sql.replace(variable, value)
                form = from_prolog(prolog.get(_wording(text), ""), text)
                questions.append(GeoQuestion(text, form, _answer(original, sql)))
    return questions


def _wording(question: str) -> tuple[str, ...]:
    """What pairs a question with its Prolog query. The two files sometimes differ by a "the"."""
    return tuple(word for word in re.findall(r"\w+", question) if word != "the")


def _original() -> sqlite3.Connection:
    path = fetch("geoquery").resolve() / "geography-db.added-in-2020.sqlite"
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)


def _answer(original: sqlite3.Connection, sql: str) -> list[str | float] | None:
    try:
        values = [value for row in original.execute(sql) for value in row if value is not None]
    except sqlite3.OperationalError:
        return None
    # Elevations are stored as text.
    return [int(v) if isinstance(v, str) and re.fullmatch(r"-?\d+", v) else v for v in values]


def geoquery_database() -> Database:
    """GeoQuery's facts about the United States, in the tables that logical forms run on."""
    with closing(_original()) as original:
        tables = ["state", "city", "river", "lake", "mountain", "highlow", "border_info"]
        rows = {table: original.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
    db = Database()
    people, area = (sum(row[i] for row in rows["state"]) for i in (1, 2))
    usa = db.add("usa", "country", population=people, area=area, size=area, density=people / area)
    states = {
        s: db.add(s, "state", population=p, area=a, size=a, density=d) for s, p, a, *_, d in rows["state"]
    }
    for x in states.values():
        db.relate(x, "in", usa, "contains")
    for a, b in rows["border_info"]:
        db.relate(states[a], "borders", states[b], "borders")
    capitals = dict.fromkeys((row[4], row[0]) for row in rows["state"])
    for (name, state), n in (capitals | {(row[0], row[3]): row[1] for row in rows["city"]}).items():
        # Some capitals are too small for the table of cities. "town" covers both, for looking up names.
        classes = ["town"] + ["city"] * bool(n) + ["capital"] * ((name, state) in capitals)
        x = db.add(name, *classes, *["major", "major city"] * ((n or 0) > MAJOR_CITY), population=n, size=n)
        db.call(x, f"{name} {state}")
        db.relate(x, "in", states[state], "contains")
    _add_nature(db, rows, states)
    # Questions mention the country only in passing, and "the colorado river" is not Arizona's lowest point.
    db.names = {n: c for n, c in db.names.items() if n != "usa" and not n.endswith(" river")}
    return db


def _add_nature(db: Database, rows: dict[str, list], states: dict[str, int]) -> None:
    features = [
        ("river", "length", MAJOR_RIVER),
        ("lake", "area", MAJOR_LAKE),
        ("mountain", "elevation", 1e9),
    ]
    for table, attribute, major in features:
        ids: dict[str, int] = {}
        for name, n, _, state in rows[table]:
            if name not in ids:
                classes = [table] + ["major", f"major {table}"] * (n > major)
                ids[name] = db.add(name, *classes, size=n, **{attribute: n})
            db.relate(ids[name], "in", states[state], "contains")
    for state, high, lowest, highest, low in rows["highlow"]:
        for name, height in (highest, high), (lowest, low):
            db.relate(db.add(name, "place", elevation=int(height)), "in", states[state], "contains")
