"""English beyond the treebank, single words, users' own forms, and unknown labels."""

import pytest
from notation import tree

import treesay
from treesay import TreeError, TreesayWarning
from treesay.compose import clause, noun
from treesay.core.language import get_language
from treesay.lang.en.language import English

PAST = "Mood=Ind|Tense=Past|VerbForm=Fin"


def pairs(text):
    return [pair.split(":") for pair in text.split()]


@pytest.mark.parametrize(
    ("upos", "features", "forms"),
    [
        (
            "NOUN",
            {"Number": "Plur"},
            "ox:oxen louse:lice cactus:cacti phenomenon:phenomena sheep:sheep human:humans "
            "snowman:snowmen bookshelf:bookshelves chief:chiefs tomato:tomatoes emoji:emojis "
            "passer-by:passers-by father-in-law:fathers-in-law cryptocurrency:cryptocurrencies "
            "NGO:NGOs e-book:e-books neurogenesis:neurogeneses "
            "cover-up:cover-ups mother-to-be:mothers-to-be out-of-towner:out-of-towners "
            "fintech:fintechs diva:divas reindeer:reindeer",
        ),
        (
            "VERB",
            {"Tense": "Past"},
            "outrun:outran take:took outswim:outswam co-write:co-wrote vlog:vlogged "
            "photoshop:photoshopped retweet:retweeted upvote:upvoted prefer:preferred "
            "visit:visited panic:panicked gamify:gamified quit:quit forecast:forecast "
            "mimic:mimicked recommit:recommitted cosplay:cosplayed vectorise:vectorised "
            "overeat:overate splinter:splintered",
        ),
        ("VERB", {"Tense": "Past", "VerbForm": "Part"}, "take:taken show:shown dream:dreamed"),
        ("VERB", {"Tense": "Past", "VerbForm": "Part"}, "run:run strike:struck spring:sprung"),
        ("VERB", {"VerbForm": "Ger"}, "tie:tying see:seeing skype:skyping forget:forgetting"),
        ("ADJ", {"Degree": "Sup"}, "good:best blue:bluest hot:hottest glitchy:glitchiest"),
        ("PRON", {"Case": "Acc"}, "we:us she:her"),
    ],
)
def test_single_words(english, upos, features, forms):
    assert [
        [lemma, english.inflect(lemma, upos, **features)] for lemma, _ in pairs(forms)
    ] == pairs(forms)


@pytest.mark.parametrize(
    ("article", "words"),
    [
        (
            "An",
            "heirloom hourly honorary uninformed onerous MBA SUV NHS X-ray 8% 11 18,000 $80 mRNA",
        ),
        ("A", "European one-off unicorn utility ewe NATO NASA UFO U-turn 180 110 hotel xylophone"),
        ("An", "FOMC Uber"),
        ("A", "Mr. St. onesie SARS"),
    ],
)
def test_the_article_goes_by_sound(english, article, words):
    said = [
        english.say(tree(f"item/NOUN (det a/DET) (compound {w}/X@-1!{w})")) for w in words.split()
    ]
    assert said == [f"{article} {word} item" for word in words.split()]


@pytest.mark.parametrize(
    ("notation", "sentence"),
    [
        ("court/NOUN/Number=Plur (amod martial/ADJ) (det two/NUM)", "Two courts martial"),
        ("idea/NOUN (amod general/ADJ) (det a/DET)", "A general idea"),
        ("rug/NOUN (amod Persian/ADJ) (amod red/ADJ) (amod small/ADJ)", "Small red Persian rug"),
        ("rug/NOUN (amod red/ADJ@-2) (amod small/ADJ@-1)", "Red small rug"),
        ("toy/NOUN (nmod:poss child/NOUN/Number=Plur (case 's/PART))", "Children's toy"),
        (
            f"wet/ADJ (cop be/AUX/{PAST}) (nsubj hat/NOUN (conj coat/NOUN (cc and/CCONJ)))",
            "Hat and coat were wet",
        ),
        (
            f"wet/ADJ (cop be/AUX/{PAST}|Number=Sing|Person=3)"
            " (nsubj hat/NOUN (conj coat/NOUN (cc and/CCONJ)))",
            "Hat and coat was wet",
        ),
    ],
)
def test_the_rules_add_to_a_tree_but_never_overrule_it(english, notation, sentence):
    given = tree(notation)
    said = english.realise(given)
    assert (said.text, said.sentence.tree) == (sentence, given)


def test_the_tables_are_built_from_the_open_lexicons():
    rules = English(get_language("en").learn([["indices", "indices", "indexes"]]))
    plurals = [
        rules.form(lemma, ("NOUN", "_", "Number=Plur"), True) for lemma in ("goose", "index")
    ]
    assert plurals == ["geese", "indices"]
    assert (rules.sound("herbal"), rules.sound("hermit")) == (True, False)


def test_own_forms_win_everywhere_and_are_saved(english, tmp_path):
    own = {
        ("octopus", "NOUN", "Number=Plur"): "oktoPodes",
        ("have", "VERB", "Number=Sing|Person=3|Tense=Pres"): "hath",
    }
    english.with_forms(own).save(tmp_path / "mine")
    mine = treesay.load(tmp_path / "mine")
    assert mine.inflect("octopus", "NOUN", Number="Plur") == "oktoPodes"
    assert mine.say(clause("she", "have", noun("octopus", 2))) == "She hath 2 oktoPodes."
    assert (
        mine.say(tree("have/VERB/Tense=Pres (nsubj we/PRON) (obj octopus/NOUN)"))
        == "We have octopus"
    )
    assert english.say(clause("she", "have", "it")) == "She has it."


def test_the_commands_take_a_table_of_own_forms(run, write):
    table = write("# mine\nowl\tNOUN\tNumber=Plur\towlen\n", "forms.tsv")
    assert run("inflect", "owl", "NOUN", "Number=Plur").stdout == "owls\n"
    assert run("inflect", "owl", "NOUN", "Number=Plur", "--forms", table).stdout == "owlen\n"
    given = '{"lemma": "owl", "upos": "NOUN", "feats": {"Number": "Plur"}}'
    assert run("realise", "--forms", table, input=given).stdout == "Owlen\n"
    assert (
        ":1: expected a lemma" in run("realise", "--forms", write("owl owlen"), input=given).stderr
    )
    assert run("inflect", "owl", "NOUN", "plural").exit_code == 2


def test_a_mistyped_feature_of_a_single_word_is_an_error(english):
    with pytest.raises(TreeError, match=r"Number=plural \(did you mean Number=Plur\?\)"):
        english.inflect("owl", "NOUN", Number="plural")
    with pytest.raises(TreeError, match="did you mean NOUN"):
        english.with_forms({("owl", "noun", "_"): "owlet"})


def test_unknown_labels_are_named_in_a_warning(english):
    with pytest.warns(TreesayWarning) as notes:
        english.realise(tree("see/VERB/Tens=Past (object owl/Noun)"))
    [message] = [str(note.message) for note in notes]
    for part in [
        "Tens=Past (did you mean Tense=Past?)",
        "the relation object",
        "Noun (did you mean NOUN?)",
    ]:
        assert part in message


def test_the_command_gives_each_note_once(run):
    assert run("realise", input='{"lemma": "a", "upos": "DETT"}\n' * 3).stderr.count("note:") == 1
