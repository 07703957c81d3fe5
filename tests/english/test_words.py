import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import datasets, english, metrics, text
from helpers.english.cache import trained


@pytest.mark.parametrize(
    "marked",
    [
        "“The gate is shut.”|We turned back.",
        "(It was shut.)|'Why?'|Nobody knew.",
        "Use a mild solvent, e.g. water, on the soft part, i.e. the lid.|Then dry it.",
        "The mill closed in 1987.|It reopened 4.5 years later.",
        "Take bus no. 12 to the pier.|He said no.|We walked.",
        "See Fig. 3 and pp. 4-9.|She ate a fig.|It was ripe.",
        "The idle time, i.e. the wait in line, was five minutes.|Nobody left.",
        "The U.K. office moved to the U.S.A.|She stayed behind.",
        "The U.S. Officials said nothing.|We left.|“Some U.K. And Irish firms stayed.”",
        "U.K. Interest rates fell.",
        "We met at 5 p.m.|They were late.",
        "The approx. cost was low, and the dept. head agreed.",
        "The misc. items and the addl. fees were paid.",
        "Mr. and Mrs. J. R. Patel met Prof. Ng.|It rained.",
        '"Where?" she asked.|"Here!"',
        'It is "Not good." that he said.',
        "It sold well.[2]|Most did not.",
        "i went home.|it was late.|nobody was up",
        "Это кошка.|Она спит.",
        "किताब अच्छी है।|वह यहाँ है।",
    ],
)
def test_sentences(marked):
    assert english.split_sentences(marked.replace("|", " ")) == marked.split("|")


def test_line_breaks_and_scripts_without_spaces():
    assert english.split_sentences("Ask Dr.\r\n\r\nthe line\r\nwraps. Mr.\nNg left") == [
        "Ask Dr.",
        "the line\r\nwraps.",
        "Mr.\nNg left",
    ]
    assert english.split_sentences("The U.S.\n\nIt is large.") == ["The U.S.", "It is large."]
    assert english.split_sentences("他说：“好。”我们走吧！") == ["他说：“好。”", "我们走吧！"]


PIECES = [".", "..", "?!", " ", "\n", "\r\n", "then", "It", '"', "。", ":)", "[1]"]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_sentences_are_slices_and_only_white_space_is_lost(string):
    sentences = english.split_sentences(string)
    assert "".join("".join(sentences).split()) == "".join(string.split())
    assert len(text.locate(sentences, string)) == len(sentences)
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)


@pytest.mark.parametrize("unit", [".", ". ", "\n", " ", "a", "。", "\n ", '"'])
def test_a_very_long_line(unit):
    assert "".join(english.split_sentences(f"a{unit * 50_000}a")).count(unit.strip() or "a") >= 2


@pytest.mark.parametrize(
    ("pos", "pairs"),
    [
        ("VERB", "hopes:hope rated:rate stares:stare hoped:hope hopped:hop singing:sing went:go dying:die"),
        ("VERB", "googled:google blogging:blog retweets:retweet Is:be seed:seed bed:bed fed:feed"),
        ("NOUN", "uses:use roses:rose mice:mouse glasses:glass bus:bus news:news cities:city"),
        ("ADJ", "better:good happiest:happy French:French Nice:nice"),
        ("ADV", "carefully:carefully"),
        ("AUX", "’s:be ca:can were:be"),
        ("PRON", "me:I Them:they"),
        ("PROPN", "Ellis:Ellis Москва:Москва"),
    ],
)
def test_lemmas(pos, pairs):
    expected = dict(pair.split(":") for pair in pairs.split())
    assert {word: english.lemmatise(word, pos) for word in expected} == expected


@given(st.text("adeginrsy'é", min_size=1), st.sampled_from(text.lemmas.UD_TAGS))
def test_a_lemma_is_never_empty(word, pos):
    assert english.lemmatise(word, pos)


def test_lemmas_match_semcor():
    words, tags, lemmas = zip(*datasets.gold_lemmas("semcor", "dev"))
    assert metrics.accuracy(lemmas, [english.lemmatise(w, t).lower() for w, t in zip(words, tags)]) > 0.98


def test_a_penn_tag_is_refused():
    with pytest.raises(ValueError, match="'NNS' is not a Universal Dependencies tag"):
        english.lemmatise("cats", "NNS")


@pytest.mark.compiled
def test_spelling_on_real_slips():
    typed, meant = zip(*datasets.forum_misspellings())
    assert metrics.accuracy(meant, list(map(english.correct_spelling, typed))) > 0.85
    assert list(map(english.correct_spelling, meant[:6])) == list(meant[:6])


def test_names_are_not_corrected_and_a_sentence_is_refused():
    names = ["Okafor", "Priya", "Siobhan"]
    assert list(map(english.correct_spelling, names)) == names
    with pytest.raises(ValueError, match="one word at a time"):
        english.correct_spelling("a speling eror")


def test_a_numbered_line_keeps_its_number():
    assert english.split_sentences("Steps:\n\n1. Open it.\n12. Shut it.") == [
        "Steps:",
        "1. Open it.",
        "12. Shut it.",
    ]


def test_a_component_is_trained_once_and_again_if_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBOOK_CACHE", str(tmp_path))
    runs = []

    def get(corpus="abc"):
        return trained("bpe.json", lambda: runs.append(1) or text.BPE(1).fit(["aa"]), text.BPE.load, [corpus])

    assert (get().merges_, get().merges_, len(runs)) == ([("a", "a")], [("a", "a")], 1)
    next(tmp_path.rglob("*bpe.json")).write_text("{")
    assert (get().merges_, len(runs)) == ([("a", "a")], 2)
    assert (get("brown").merges_, len(runs)) == ([("a", "a")], 3)


def test_the_rules_of_spelling_run_forwards():
    verbs = text.lemmas.Lexicon(dict.fromkeys(["hop", "try", "hope", "fix", "see"], 1), {"saw": ["see"]}, {})
    assert text.lemmas.inflections(verbs, "VERB") == set(
        """hop hops hopped hopping try tries tried trying hope hopes hoped hoping
        fix fixes fixed fixing see sees saw seeing""".split()
    )
