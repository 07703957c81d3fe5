import re
from random import Random

import numpy as np
import pytest
import torch
import transformers

from helpers import qa
from helpers.datasets.reading import Example
from helpers.qa.clues import Word, gather_evidence
from helpers.qa.feature_reader import candidates, match_features
from helpers.validation import NotFittedError

TAGS = {".": "PUNCT", "in": "ADP", "the": "DET", "found": "VERB"}


def annotate(passage):
    def word(match):
        entity = "B-DATE" if match[0].isdigit() else "B-PER" if match[0].istitle() else "O"
        return Word(match[0], *match.span(), TAGS.get(match[0], "NOUN"), "O", entity)

    sentences = re.finditer(r"\w[^.]*\.?", passage)
    return [list(map(word, re.compile(r"\w+|\.").finditer(passage, *s.span()))) for s in sentences]


def examples(n, seed):
    rng = Random(seed)
    for _ in range(n):
        people, things = (
            rng.sample(["Ann", "Bo", "Cy", "Di"], 3),
            rng.sample(["cave", "star", "moth", "ore"], 3),
        )
        facts = list(zip(people, things, map(str, rng.sample(range(1900, 2000), 3))))
        passage = " ".join(f"{who} found the {what} in {when}." for who, what, when in facts)
        who, what, when = rng.choice(facts)
        question, answer = rng.choice(
            [(f"Who found the {what}?", who), (f"When was the {what} found?", when)]
        )
        yield Example(question, passage, [answer], [passage.index(answer)], "")


def untrained(name):
    return (
        qa.FeatureReader(annotate, n_trees=30)
        if name == "features"
        else qa.LstmReader(annotate, dim=16, epochs=10)
    )


@pytest.fixture(scope="module")
def bert():
    words = "[PAD] [UNK] [CLS] [SEP] [MASK] who found the cave in ann bo ##s ? . [ ] sep".split()
    tokeniser = transformers.BertTokenizer(vocab={word: i for i, word in enumerate(words)})
    config = transformers.BertConfig(
        vocab_size=len(words),
        hidden_size=8,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=8,
        initializer_range=1.0,
    )
    with torch.random.fork_rng():
        torch.manual_seed(0)
        return qa.BertReader(tokeniser, transformers.BertForQuestionAnswering(config).eval(), 12, 4, 3)


@pytest.fixture(scope="module", params=["features", "lstm"])
def trained(request):
    return untrained(request.param).fit(examples(200, 0))


def test_clues_by_hand():
    passage = "Ann found the cave. Bo slept. Cy found ore."
    evidence = gather_evidence("Who found the caves?", annotate(passage), 2)
    assert [word.text for word in evidence.words] == "Ann found the cave . Cy found ore .".split()
    assert evidence.clue("match") == pytest.approx([0, 0.5**0.5, 0.2, 1, 0, 0, 0.5**0.5, 0, 0])
    assert evidence.clue("exact").tolist() == [0, 1, 1, 0, 0, 0, 1, 0, 0]
    assert candidates(evidence, 2).tolist()[:5] == [[0, 0], [0, 1], [1, 1], [2, 3], [3, 3]]
    of_cy = match_features(evidence, np.array([5]), np.array([5]))
    assert of_cy["match, 6 before"] == 0  # "cave" is in another sentence
    assert of_cy["match, 6 after"] == pytest.approx(0.5**0.5)


def test_a_trained_reader_answers_new_questions(trained):
    test = list(examples(30, 1))
    spans = trained.read((e.question for e in test), (e.context for e in test))
    assert sum((s.text, s.start) == (e.answers[0], e.starts[0]) for s, e in zip(spans, test)) >= 27
    (alone,) = trained.read([test[3].question], [test[3].context])
    assert alone.score == pytest.approx(spans[3].score, abs=1e-4)


def check_odd_input(reader):
    questions, passages = (
        ["Who?", "", "谁\ud800?", "Who?"],
        ["", "Ann found it.", "Ünal \udfff 发现 了 洞穴", " \n"],
    )
    spans = reader.read(questions, passages)
    assert [bool(span.text) for span in spans] == [False, False, True, False]
    assert all(passage[span.start : span.end] == span.text for passage, span in zip(passages, spans))
    assert reader.read([], []) == []
    for question, passage in ("a" * 10**7, "Ann."), ("Who?", "a" * 10**7):
        with pytest.raises(ValueError, match="at most"):
            reader.read([question], [passage])


def test_trained_readers_take_empty_and_foreign_text(trained):
    check_odd_input(trained)


def test_bert_takes_empty_and_foreign_text(bert):
    check_odd_input(bert)


@pytest.mark.parametrize("name", ["features", "lstm"])
def test_training_is_needed_and_repeatable(name):
    with pytest.raises(NotFittedError):
        untrained(name).read(["Who?"], ["Ann."])
    with pytest.raises(ValueError, match="nothing to learn"):
        untrained(name).fit([Example("Who?", "Ann.", [], [], "")])
    first, second = (untrained(name).fit(examples(20, 0)).read(["Who?"], ["Bo found it."]) for _ in range(2))
    assert first == second


def test_bert_scores_agree_with_the_library_s_own_encoding(bert):
    question, passage = "Who found the cave?", "Ann found the cave."
    output = bert.network(**bert.tokeniser(question, passage, return_tensors="pt"))
    (found,) = bert.token_scores(question, passage)
    assert found.start == pytest.approx(output.start_logits[0, 7:-1].detach().numpy(), abs=1e-5)
    assert found.end == pytest.approx(output.end_logits[0, 7:-1].detach().numpy(), abs=1e-5)


def test_bert_reads_all_of_a_long_passage_and_cuts_no_word(bert):
    passage = "Bos found caves. " * 120  # more subwords than the network has positions
    found = bert.token_scores("Who?", passage)
    assert len({offset for window in found for offset in window.offsets}) == 720
    assert np.isinf(found[0].start[:6]).tolist() == [False, True, False, False, True, False]
    assert np.isinf(found[0].end[:6]).tolist() == [True, False, False, True, False, False]


def test_bert_s_limits_are_stated(bert):
    with pytest.raises(ValueError, match="question's length"):
        bert.read(["who " * 65], ["Ann."])
    with pytest.raises(ValueError, match="window can be at most"):
        qa.BertReader(bert.tokeniser, bert.network, window=500)


def test_a_special_token_in_a_passage_is_only_text(bert):
    assert len(bert.token_scores("Who?", "[SEP]")[0].offsets) == 3


def test_cloze_questions_ask_for_what_they_leave_out():
    passage = "Ann found the cave in 1950. Bo slept."
    made = qa.cloze_questions([passage, ""], annotate)
    assert {(c.question.split()[0], *c.answers, *c.starts) for c in made} == {
        ("Who", "Ann", 0),
        ("When", "1950", 22),
    }
    assert all(c.answers[0] not in c.question for c in made)


def test_a_saved_lstm_reader_gives_the_same_spans(tmp_path):
    reader = untrained("lstm").fit(examples(20, 0))
    reader.save(tmp_path / "reader.npz")
    pair = ["Who found ore?"], ["Bo found ore. Di found the moth."]
    assert qa.LstmReader.load(tmp_path / "reader.npz", annotate).read(*pair) == reader.read(*pair)


def test_a_failed_fit_leaves_a_reader_untrained():
    reader = qa.LstmReader(annotate, epochs=0)
    with pytest.raises(ValueError, match="epochs"):
        reader.fit(examples(5, 0))
    with pytest.raises(NotFittedError):
        reader.read(["Who?"], ["Ann."])
