"""The benchmark corpora are not installed, so their readers get small files in the same formats."""

import json
import sqlite3
from contextlib import closing

import pytest

from helpers import datasets
from helpers.datasets import corpora, splits, summaries, triples, us_geography
from helpers.datasets.prolog_queries import from_prolog


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    for module in corpora, summaries, triples, us_geography:
        monkeypatch.setattr(module, "fetch", lambda name: tmp_path)
    monkeypatch.setattr(splits, "files", lambda name: sorted(tmp_path.rglob("*")))

    def save(contents):
        for name, content in contents.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)
        return tmp_path

    return save


@pytest.mark.parametrize(
    ("query", "form"),
    [
        (
            "answer(A,(state(A),next_to(A,B),const(B,stateid('new york'))))",
            "only[state](that[borders](name[state, new york]))",
        ),
        ("answer(A,sum(B,(area(C,B),state(C)),A))", "total[area](all[state])"),
        ("answer(A,longest(A,river(A)))", "max[length](all[river])"),
        (
            "answer(A,(river(A),longer(A,B),const(B,riverid(red))))",
            "only[river](more[length](name[river, red]))",
        ),
        ("", "None"),
    ],
)
def test_prolog_names_sums_and_comparisons(query, form):
    assert str(from_prolog(query, "")) == form


def test_geoquery(corpus):
    asked = {"text": "capital of state0", "variables": {"state0": "ohio"}, "question-split": "dev"}
    queries = [
        {"sql": ["SELECT e FROM state WHERE a = 'state0'"], "sentences": [asked]},
        {
            "sql": ["SELECT nothing"],
            "sentences": [asked | {"text": "why"}, asked | {"question-split": "test"}],
        },
    ]
    prolog = "parse([capital,of,ohio,?], answer(A,(capital(B,A),const(B,stateid(ohio)))))."
    folder = corpus({"geography.json": json.dumps(queries), "non-sql-data/geography-polog.txt": prolog})
    tables = {
        "state": [("ohio", 10, 5, "usa", "columbus", 2), ("utah", 2, 2, "usa", "provo", 1)],
        "city": [("columbus", 200_000, "usa", "ohio")],
        "river": [("long", 900, "usa", "ohio"), ("long", 900, "usa", "utah")],
        "lake": [("erie", 9, "usa", "ohio")],
        "mountain": [("kings", 4, "usa", "utah")],
        "highlow": [("ohio", "470", "ohio river", "campbell hill", "-1")],
        "border_info": [("ohio", "utah")],
    }
    with closing(sqlite3.connect(folder / "geography-db.added-in-2020.sqlite")) as db, db:
        for name, rows in tables.items():
            db.execute(f"CREATE TABLE {name} ({', '.join('abcdef'[: len(rows[0])])})")
            db.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    capital, broken = datasets.geoquery("dev")
    assert (str(capital.form), capital.answer) == ("only[capital](that[in](name[state, ohio]))", ["columbus"])
    assert broken == ("why", None, None)
    names = datasets.geoquery_database().names
    assert {"columbus ohio", "provo", "long", "campbell hill"} <= set(names)
    assert not {"usa", "ohio river"} & set(names)


def test_summaries(corpus):
    paper = {"paper_id": "p", "source": ["We try.\n", "It works."], "target": ["A try."]}
    topics = {f"topics/{name}.txt.data": " Good.\n\nBad.\n" for name in "abc"}
    corpus({"dev.jsonl": json.dumps(paper), "summaries-gold/a/a.1.gold": "Mixed.\n", **topics})
    assert datasets.scitldr("dev") == [("p", ["We try.", "It works."], ["A try."])]
    assert datasets.opinosis("dev") == [("a", ["Good.", "Bad."], ["Mixed."])]
    assert [topic.id for topic in datasets.opinosis("test")] == ["b", "c"]


def test_carb_and_its_systems(corpus):
    clausie = 'Ann ate figs -LRB- twice -RRB- .\n1\t"Ann"\t"ate"\t"figs"\t2\n'
    phrases = (f"Simple({words},List([0, 1)))" for words in ("Ann", "ate", "figs"))
    corpus(
        {
            "gold/test.tsv": "Ann ate figs ( twice ) .\tate\tAnn\tfigs\ttwice\tC: today\nNo .\tis\tit\n",
            "system_outputs/test/clausie_output.txt": clausie,
            "system_outputs/test/openie5_output.txt": "\t".join(["2", "", *phrases, "Ann ate figs (twice)."]),
        }
    )
    assert datasets.carb("test")["Ann ate figs ( twice ) ."][0][:3] == ("Ann", "ate", "figs twice")
    for system in "clausie", "openie5":
        assert datasets.carb_output(system) == [[("Ann", "ate", "figs", 2)], []]


def test_toefl_keeps_each_essay_in_one_split(corpus):
    rows = [
        "Filename Type Misspelling Correction",
        "1 M teh the",
        "2 M adn and",
        "2 M2 form from",
        "1 M fo of",
    ]
    corpus({"Annotations.tsv": "\n".join(rows).replace(" ", "\t")})
    assert datasets.toefl_misspellings("dev") == [("teh", "the"), ("fo", "of")]
    assert datasets.toefl_misspellings("test") == [("adn", "and")]
