import math
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, extraction
from helpers.embeddings.wordnet import Synset, WordNet
from helpers.extraction.bootstrapping import Pattern, Round, noisy_or

SEEDS = [("oak", "tree"), ("cod", "fish")]
pairs = st.tuples(st.sampled_from("abcd"), st.sampled_from("wxyz"))


def contexts_of(found_by):
    contexts = {}
    for pattern, found in found_by.items():
        for pair in found:
            contexts.setdefault(pair, {})[pattern] = ""
    return contexts


def test_patterns_are_gathered_both_ways_round():
    words, tags = "red wheat and other crops".split(), ["ADJ", "NOUN", "CCONJ", "ADJ", "NOUN"]
    assert extraction.pair_contexts(extraction.noun_pairs(words, tags)) == {
        ("red wheat", "crops"): {"X and other Y": "red wheat and other crops"},
        ("crops", "red wheat"): {"Y and other X": "red wheat and other crops"},
    }
    assert extraction.noun_pairs(words, tags, max_gap=1) == extraction.noun_pairs([], []) == []


def test_a_wrong_pair_lets_a_wrong_pattern_in():
    tin, salt, cat = ("tin", "metal"), ("salt", "pepper"), ("cat", "dog")
    contexts = contexts_of({"Y like X": [*SEEDS, tin, salt], "X and Y": [SEEDS[0], salt, cat]})
    assert extraction.bootstrap(contexts, SEEDS) == [
        Round([Pattern("Y like X", 2, 4, 0.5)], [salt, tin]),
        Round([Pattern("X and Y", 2, 3, 2 / 3)], [cat]),
    ]


def test_two_patterns_outweigh_one():
    tin, ant = ("tin", "metal"), ("ant", "hill")
    contexts = contexts_of({"Y like X": [*SEEDS, ant, tin], "Y such as X": [*SEEDS, tin]})
    assert extraction.bootstrap(contexts, SEEDS, n_pairs=1)[0].pairs == [tin]


@given(st.dictionaries(st.sampled_from("pqrs"), st.lists(pairs, max_size=8)), st.integers(1, 3))
def test_each_pair_is_accepted_once_and_has_an_adopted_pattern(found_by, n_pairs):
    seeds = [("a", "w"), ("b", "x")]
    contexts = contexts_of({"seen": seeds} | {text: found + seeds[:1] for text, found in found_by.items()})
    known, adopted = list(seeds), set()
    for step in extraction.bootstrap(contexts, seeds, n_pairs=n_pairs):
        adopted |= {pattern.text for pattern in step.patterns}
        assert 0 < len(step.pairs) <= n_pairs
        assert all(adopted & contexts[pair].keys() for pair in step.pairs)
        known += step.pairs
    assert len(set(known)) == len(known)


@given(st.lists(st.floats(0, 1), max_size=4))
def test_noisy_or_sums_the_worlds_with_a_right_witness(chances):
    worlds = [world for world in product([True, False], repeat=len(chances)) if any(world)]
    total = sum(math.prod(p if right else 1 - p for p, right in zip(chances, world)) for world in worlds)
    assert noisy_or(chances) == pytest.approx(total, abs=1e-9)


def test_bad_seeds_are_named():
    with pytest.raises(TypeError, match="list of pairs"):
        extraction.bootstrap({}, ("oak", "tree"))
    with pytest.raises(ValueError, match="but 1 did"):
        extraction.bootstrap(contexts_of({"X of Y": SEEDS[:1]}), SEEDS)


def test_is_a_goes_upwards_only():
    chain = [("oak", ("tree",)), ("tree", ("woody_plant",)), ("woody_plant", ())]
    wordnet = WordNet([Synset(n, (n,), "", up) for n, up in chain], {"NOUN": {n: (n,) for n, _ in chain}})
    asked = [("Oak", "woody plant"), ("tree", "oak"), ("oak", "oak"), ("дуб", "tree")]
    assert extraction.is_a_facts(wordnet, asked) == {asked[0]}


def test_distant_supervision_finds_held_out_facts_despite_missing_ones():
    true, other = ([(f"{name}{i}", "y") for i in range(50)] for name in "ab")
    train, test = extraction.held_out_pairs(contexts_of({"Y such as X": true, "X and Y": other}))
    model = extraction.DistantSupervisor().fit(train, true[::2])
    hidden = test.keys() & true
    assert hidden
    assert set(list(model.rank(test))[: len(hidden)]) == hidden
    assert model.weights()["Y such as X"] > model.weights()["X and Y"]
    assert model.rank({}) == {}
    with pytest.raises(ValueError, match="Some pairs must be facts"):
        model.fit(train, [])


@given(st.lists(pairs))
def test_a_pair_is_held_out_with_its_reverse(found):
    contexts = contexts_of({"X Y": found, "Y X": [pair[::-1] for pair in found]})
    train, test = extraction.held_out_pairs(contexts)
    assert train | test == contexts
    assert not any(pair in train or pair[::-1] in train for pair in test)


def test_chat80():
    world = datasets.chat80()
    countries = {country.name: country for country in world.countries}
    assert countries["belgium"] == ("belgium", "western europe", 11779, 9711000, "brussels", "franc")
    assert countries["belize"].currency is None
    assert ("cairo", "egypt", 2373000) in world.cities
    assert ("ganges", "indian ocean", ("india", "china")) in world.rivers
    assert {("france", "spain"), ("spain", "france")} <= set(world.borders)


def test_the_judged_offsets_still_point_at_their_words():
    judged = datasets.judged_triples()
    assert judged[8].triple[:3] == ("its chairman", "is", "George Mann")
    assert all(word in item.sentence for item in judged for word in item.triple.object.split())
    assert {item.verdict for item in judged} == {"right", "garbled", "not asserted"}
