import random
import unicodedata

import pytest

from treesay.core.orthography import find_vowels
from treesay.inflect.analogy import Analogies
from treesay.inflect.guesser import Guesser
from treesay.inflect.lexicon import Lexicon, Observation
from treesay.inflect.sounds import Sounds, learn_sounds
from treesay.inflect.tags import Tag, TagSet


def noun(feats):
    return Tag("NOUN", "_", feats)


def stems(count):
    rng = random.Random(0)
    found = {
        "".join(rng.choice("bkmpt") + rng.choice("aeiou") for _ in range(3)) for _ in range(count)
    }
    return [stem + rng.choice("lnr") for stem in sorted(found)]


def learn(observations):
    return Guesser.learn(observations, "aeiou", 0, lambda prior: None)


def best(guesser, lemma, tag):
    forms = guesser.guess(lemma, tag)
    return max(forms, key=forms.get)


@pytest.mark.parametrize(
    "inflect",
    [
        lambda stem: "ge" + stem + "t",
        lambda stem: stem[0] + "h" + stem[1:],
        lambda stem: stem[:-2] + "ü" + stem[-1],
        lambda stem: stem + stem[-1] + "ed",
        lambda stem: stem + ("da" if stem[-2] in "aou" else "de"),
    ],
    ids=["circumfix", "initial mutation", "stem change", "doubling", "harmony"],
)
def test_edits_carry_over_to_new_lemmas(inflect):
    lemmas, tag = stems(220), noun("Case=Loc")
    guesser = learn([Observation(s, tag, inflect(s)) for i, s in enumerate(lemmas) if i % 10])
    assert [best(guesser, s, tag) for s in lemmas[::10]] == [inflect(s) for s in lemmas[::10]]


def test_a_tag_never_seen_is_composed_from_its_features():
    endings = {
        f"Case={case}|Number={number}": plural + ending
        for case, ending in [("Nom", ""), ("Loc", "da"), ("Gen", "in"), ("Dat", "ko")]
        for number, plural in [("Sing", ""), ("Plur", "us")]
    }
    unseen = "Case=Dat|Number=Plur"
    seen = [
        Observation(stem, noun(feats), stem + ending)
        for stem in stems(60)
        for feats, ending in endings.items()
        if feats != unseen
    ]
    assert "tomakalusko" in learn(seen).guess("tomakal", noun(unseen))


def test_morphemes_are_joined_as_jamo():
    open_syllables = [chr(0xAC00 + 28 * i) for i in range(0, 399, 3)]
    tag = Tag("VERB", "VV+ETM", "_")

    def closed(syllable):
        return unicodedata.normalize("NFC", syllable + "\u11ab")

    guesser = learn([Observation(f"나{s}+ㄴ", tag, "나" + closed(s)) for s in open_syllables[1:]])
    assert best(guesser, "나가+ㄴ", tag) == "나간"


def test_digits_and_very_long_lemmas_survive():
    tag = noun("Number=Plur")
    guesser = learn([Observation(stem, tag, stem[:-1] + "s") for stem in stems(100)])
    assert set(guesser.guess("1984", tag)) <= {"1984", "1984s"}
    assert best(guesser, "ba" * 60 + "tokamil", tag) == "ba" * 60 + "tokamis"


def test_analogy_carries_an_irregular_stem():
    one, many = noun("Case=Gen|Number=Sing"), noun("Case=Gen|Number=Plur")
    seen = {Observation("nox", one, "noctis"): 1}
    for stem in stems(10):
        seen |= {Observation(stem, one, stem + "is"): 1, Observation(stem, many, stem + "um"): 1}
    lexicon = Lexicon.build(seen)
    assert list(Analogies.learn(lexicon).propose(lexicon.paradigm("nox"), many, None)) == ["noctum"]


def test_only_agreement_is_left_open_unless_the_tag_is_clearly_incomplete():
    third = Tag("VERB", "VBZ", "Person=3|Tense=Pres|VerbForm=Fin")
    plain = Tag("VERB", "VBP", "Tense=Pres|VerbForm=Fin")
    participle = Tag("VERB", "VBG", "Tense=Pres|VerbForm=Part")
    slang = Tag("VERB", "VBG", "Style=Vrnc|Tense=Pres|VerbForm=Part")
    tags = TagSet({third: 300, plain: 100, participle: 100, slang: 5})
    assert tags.completions(plain) == ({plain: 1.0}, False)
    assert tags.completions(plain._replace(xpos="_")) == ({third: 0.75, plain: 0.25}, False)
    loose = tags.completions(Tag("VERB", "_", "Tense=Pres"))
    assert loose == ({third: 0.6, plain: 0.2, participle: 0.2}, True)


def test_sounds_are_learned_from_a_word_with_two_forms():
    article = Tag("DET", "_", "_")
    nouns = {"l'": ["eau", "ami", "homme", "heure", "huile"], "le": ["chat", "pain", "mur"]}
    seen = [(Observation("le", article, form), n) for form in nouns for n in nouns[form]] * 10
    sounds = Sounds(learn_sounds(seen, [["le", "hibou"]]))
    elides, keeps = sounds.of("ami")[0], sounds.of("chat")[0]
    assert elides != keeps
    assert (sounds.of("hiver"), sounds.of("herbe")) == ((keeps, "c"), (elides, ""))
    assert Sounds(learn_sounds(seen[:5], [])).of("ami") == (None, "")


def test_vowels_are_found_in_any_alphabet():
    assert (
        find_vowels(["молоко", "барабан", "пила", "нитка", "лимон", "гора", "сад", "вино"]) == "аио"
    )
