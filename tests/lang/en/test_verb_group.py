import pytest

from treesay.lang.en.verb_group import inverts, verb_group


@pytest.mark.parametrize(
    ("lemma", "options", "words"),
    [
        ("win", {}, "win:Fin"),
        ("win", {"negated": True}, "do:Fin not win:Inf"),
        ("win", {"inverted": True}, "do:Fin win:Inf"),
        ("be", {"negated": True, "inverted": True}, "be:Fin not"),
        ("be", {"negated": True, "form": "imperative"}, "do:Fin not be:Inf"),
        ("win", {"modal": "can", "tense": "past"}, "could:Fin win:Inf"),
        ("win", {"modal": "must", "tense": "past"}, "must:Fin have:Inf win:Part"),
        ("win", {"modal": "ought", "negated": True}, "ought:Fin not to win:Inf"),
        ("win", {"form": "gerund", "perfect": True, "negated": True}, "not have:Part win:Part"),
        (
            "win",
            {"tense": "future", "perfect": True, "progressive": True, "passive": True},
            "will:Fin have:Inf be:Part be:Part win:Part",
        ),
    ],
)
def test_a_verb_group_has_its_words_in_order(lemma, options, words):
    group = verb_group(lemma, **options)
    said = [":".join(filter(None, [w.lemma, w.features.get("VerbForm")])) for w in group]
    assert " ".join(said) == words


def test_the_passive_marks_its_auxiliary_and_its_participle():
    have, be, sign = verb_group("sign", tense="past", perfect=True, passive=True)
    assert (have.deprel, be.deprel, sign.deprel) == ("aux", "aux:pass", None)
    assert have.features == {"Mood": "Ind", "Tense": "Past", "VerbForm": "Fin"}
    assert sign.features == {"Tense": "Past", "VerbForm": "Part", "Voice": "Pass"}


def test_a_subject_that_asks_does_not_invert():
    assert inverts(question=True, has_subject=True, subject_asks=False)
    assert not inverts(question=True, has_subject=True, subject_asks=True)
