import itertools
import math
from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import datasets, plots, qa
from helpers.datasets.prolog_queries import from_prolog
from helpers.qa.cues import Cues
from helpers.qa.logical_forms import apply
from helpers.qa.outward import LEFT, RIGHT, Weights, best_derivation, chain_weight, total_weight
from helpers.qa.steps import EDGE, steps_of
from helpers.validation import NotFittedError


@pytest.fixture(scope="module")
def world():
    return datasets.world_database()


@pytest.fixture(scope="module")
def grammar(world):
    return qa.GrammarParser(world)


@pytest.fixture(scope="module")
def pairs():
    return datasets.world_pairs(600)


@pytest.fixture(scope="module")
def learnt(world, pairs):
    return qa.LearntParser(world, epochs=8).fit(*zip(*pairs))


SIZES, BORDERS = {"a": 3, "b": 1, "c": 3, "d": 2, "e": None}, {"ab", "bc", "bd", "cd"}


@pytest.fixture(scope="module")
def tiny():
    db = qa.Database()
    ids = {name: db.add(name, "country", size=size) for name, size in SIZES.items()}
    for x, y in BORDERS:
        db.relate(ids[x], "borders", ids[y], "borders")
    return db


def by_sets(form):
    """An interpreter with no SQL in it."""
    x, *others = [by_sets(part) for part in form.parts] or [set()]
    near = {a: {b for b in SIZES if {a + b, b + a} & BORDERS} for a in SIZES}
    sizes, degrees = {a: SIZES[a] for a in x if SIZES[a]}, {a: len(near[a]) for a in x}
    return {
        "name": set(form.symbols[1:]),
        "all": set(SIZES),
        "only": x,
        "that": {a for a in SIZES if near[a] & x},
        "not": set(SIZES) - x,
        "and": x.intersection(*others),
        "max": {a for a in sizes if sizes[a] == max(sizes.values())},
        "min": {a for a in sizes if sizes[a] == min(sizes.values())},
        "more": {a for a, n in SIZES.items() if n and sizes and n > max(sizes.values())},
        "less": {a for a, n in SIZES.items() if n and sizes and n < min(sizes.values())},
        "most": {a for a in x if degrees[a] == max(degrees.values())},
        "fewest": {a for a in x if degrees[a] == min(degrees.values())},
    }[form.operator]


STEPS = ["only country", "that borders", "not", "max size", "min size", "more size", "less size"]
STEPS += ["most borders country", "fewest borders country"]
FORMS = st.recursive(
    st.sampled_from([apply("all", "country"), *(apply("name", "country", name) for name in SIZES)]),
    lambda forms: (
        st.builds(lambda step, x: apply(*step.split(), x), st.sampled_from(STEPS), forms)
        | st.builds(lambda x, y: apply("and", x, y), forms, forms)
    ),
    max_leaves=4,
)


@settings(max_examples=150)
@given(FORMS)
def test_sql_agrees_with_sets_and_forms_read_back(tiny, form):
    assert tiny.run(form) == sorted(by_sets(form))
    assert qa.read_form(str(form)) == form


def test_numbers_by_hand(tiny):
    assert tiny.run("count(all[country])") == [5]
    assert tiny.run("total[size](all[country])") == [9]  # the two 3s both count
    assert tiny.run("value[size](name[country, e])") == tiny.run("total[size](name[country, e])") == []
    assert tiny.run("more[size](number[2])") == ["a", "c"]


def test_names_stay_out_of_the_sql(tiny):
    form = apply("name", "country", "a' OR 'x' = 'x")
    assert "'" not in qa.to_sql(form).sql
    assert tiny.run(form) == []


@pytest.mark.parametrize(
    "text",
    ["", "count(", "count(all[a]", "all[a])", "max(all[a])", "no[a]", "not(" * 99, "not(count(all[a]))"],
)
def test_a_bad_form_is_refused(text):
    with pytest.raises(ValueError, match=r"form|operator|numbers"):
        qa.read_form(text)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the largest country that borders Peru?", ["brazil"]),
        ("What is the capital of the smallest country that borders Spain?", ["andorra la villa"]),
        ("How many countries border Portugal?", [1]),
        ("Which countries are larger than Canada?", ["soviet union"]),
        ("What is the largest country in South America that borders Chile?", ["argentina"]),
        ("Which countries have a population over 500,000,000?", ["china", "india"]),
        ("What is the area of Monaco?", [1]),
    ],
)
def test_the_grammar_answers(grammar, question, answer):
    assert qa.consult(grammar, question).values == answer


def test_a_modifier_goes_with_the_nearest_noun_at_any_depth(grammar):
    reply = qa.consult(grammar, "list " + "countries bordering " * 12 + "peru")
    assert str(reply.form) == "only[country](that[borders](" * 12 + "name[country, peru]" + "))" * 12


@pytest.mark.parametrize("parser", ["grammar", "learnt"])
@pytest.mark.parametrize(
    "question",
    [
        "",
        "?",
        "秘鲁的首都",
        "peru " * 50,
        pytest.param("a" * 10**7, id="one long word"),
        "What is the capital of Narnia?",
        "Who wrote Hamlet?",
        "What is the area of the Nile?",
        "which countries border < peru",
        "What is Peru?",
        "What is the Nile?",
        "How many cities flow through China?",
    ],
)
def test_both_parsers_decline(request, parser, question):
    reply = qa.consult(request.getfixturevalue(parser), question)
    assert reply.text.startswith("I cannot")
    assert len(reply.text) < 100
    assert qa.outcome(reply, []) == "declined"


def test_only_rivers_flow_and_they_have_no_capitals(world, grammar, pairs):
    for parser in grammar, qa.LearntParser(world).fit(*zip(*pairs)):
        assert qa.consult(parser, "Which cities flow through Spain?").values is None
        assert qa.consult(parser, "What is the capital of the Danube?").values is None
        assert qa.consult(parser, "Which rivers flow through Spain?").values == ["tagus"]


def test_new_shapes(world, grammar, learnt, pairs):
    seen = {qa.shape(form) for _, form in pairs}
    new = [
        (q, world.run(form)) for q, form in datasets.world_pairs(400, seed=2) if qa.shape(form) not in seen
    ]
    by_rule, by_learning = (
        Counter(qa.outcome(qa.consult(p, q), a) for q, a in new) for p in (grammar, learnt)
    )
    assert by_learning["right"] > 0.85 * len(new) > 30
    assert by_rule["right"] > 10
    assert by_rule["wrong"] == 0


def test_bad_training_data(world):
    parser, form = qa.LearntParser(world), qa.read_form("name[country, peru]")
    with pytest.raises(NotFittedError):
        parser.parse("peru")
    with pytest.raises(ValueError, match="nothing to learn"):
        parser.fit(["name chile"], [form])
    with pytest.raises(TypeError, match="read_form"):
        parser.fit(["name peru"], [str(form)])
    assert parser.fit(["name peru", "name chile"], [form, form]).n_skipped_ == 1
    assert "only repeat the name" in qa.consult(parser, "Name Chad.").text


def every_derivation(weights):
    start, word, stop = weights.start[0], weights.word[0], weights.stop[0]
    n, n_steps = word.shape

    def grow(path, weight):
        yield path, float(weight * stop[path[-1][1]])
        used = [i for i, _ in path]
        for i, step in itertools.product([*range(min(used)), *range(max(used) + 1, n)], range(n_steps)):
            wrap = weights.wrap[LEFT if i < min(used) else RIGHT, path[-1][1], step]
            yield from grow([*path, (i, step)], weight * wrap * word[i, step])

    return [d for i in range(n) for step in range(n_steps) for d in grow([(i, step)], start[i, step])]


@pytest.mark.parametrize("seed", range(8))
def test_the_chart_agrees_with_listing_every_derivation(seed):
    n, generator = 2 + seed % 4, torch.Generator().manual_seed(seed)
    sizes = (1, n, 2), (1, n, 2), (2, 2, 2), (1, 2)
    weights = Weights(*(torch.randn(size, generator=generator).double().exp() for size in sizes))
    listed = every_derivation(weights)
    assert math.isclose(total_weight(weights), sum(w for _, w in listed))
    assert math.isclose(
        chain_weight(weights, [[1, 0]]), sum(w for p, w in listed if [s for _, s in p] == [1, 0])
    )
    assert best_derivation(weights) == max(listed, key=lambda d: d[1])[0]


@pytest.mark.parametrize(
    ("prolog", "form"),
    [
        ("largest(B,(state(A),population(A,B)))", "max[population](all[state])"),
        ("count(B,(city(B),loc(B,C),const(C,countryid(usa))),A)", "count(all[city])"),
        (r"(state(A),\+ (loc(B,A),river(B)))", "only[state](not(that[contains](all[river])))"),
        ("most(A,B,(river(A),traverse(A,B),state(B)))", "most[in, state](all[river])"),
        ("most(A,B,(state(A),loc(B,A),river(B),traverse(B,A)))", "most[contains, river](all[state])"),
        ("most(A,B,(state(A),loc(B,A),major(B),river(B)))", "most[contains, major river](all[state])"),
        ("(loc(B,A),capital(B),const(B,cityid(albany,_)))", "that[contains](name[capital, albany])"),
        (
            "lowest(B,(loc(B,A),next_to(A,C),const(C,stateid(ohio))))",
            "that[contains](min[elevation](that[in](that[borders](name[state, ohio]))))",
        ),
        ("(state(A),unheard_of(A))", "None"),
    ],
)
def test_prolog_loses_its_variables(prolog, form):
    assert str(from_prolog(f"answer(A,{prolog})", "")) == form


def test_a_declined_question_has_no_derivation_to_draw(grammar):
    assert plots.derivation(qa.consult(grammar, "name all countries").derivation, "Title")
    with pytest.raises(TypeError, match="declined"):
        plots.derivation(qa.consult(grammar, "name narnia").derivation, "Title")


def test_a_saved_parser_gives_the_same_replies(tmp_path, world, learnt):
    learnt.save(tmp_path / "parser.npz")
    loaded = qa.LearntParser.load(tmp_path / "parser.npz", world)
    questions = [question for question, _ in datasets.world_questions()]
    replies = [qa.consult(loaded, question) for question in questions]
    assert replies == [qa.consult(learnt, question) for question in questions]
    assert any(reply.values for reply in replies)


def test_a_superlative_is_not_spent_on_a_name(world):
    parser = qa.LearntParser(world, min_probability=0)
    parser.fit(["largest peru"], [qa.read_form("max[size](name[country, peru])")])
    assert "not sure" in qa.consult(parser, "largest chile").text


def test_two_examples_are_enough_to_stop_not_from_being_ignored():
    plain, negated = (steps_of(qa.read_form(form)) for form in ("all[sea]", "not(all[sea])"))
    words = [EDGE, "not", "sea", EDGE]
    cues = Cues.of([[EDGE, "sea", EDGE]] * 98 + [words] * 2, [plain] * 98 + [negated] * 2)
    cues.check(words, words, negated)
    with pytest.raises(qa.CannotAnswerError, match="fit in the word 'not'"):
        cues.check(words, words, plain)


def test_the_database_takes_numpy_s_numbers_and_refuses_slips():
    db = qa.Database()
    x = db.add("a", "country", "country", size=np.int64(3))
    assert db.run("value[size](all[country])") == [3]
    with pytest.raises(ValueError, match="size must be a finite number"):
        db.add("b", "country", size="large")
    with pytest.raises(ValueError, match="not the id of a thing"):
        db.relate(x, "borders", "a", "borders")
    assert db.run("all[country]") == ["a"]
