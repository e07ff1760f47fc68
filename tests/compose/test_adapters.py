"""Drafts from spaCy and Stanza."""

from functools import partial
from operator import methodcaller
from types import SimpleNamespace

import pytest
from spacy_parses import RECORDED, Recorded

from treesay import TreeError
from treesay.compose import from_spacy, from_stanza


@pytest.fixture(scope="module", params=["recorded", "live"])
def parse(request):
    if request.param == "live":
        return pytest.importorskip("en_core_web_sm").load()
    return RECORDED.__getitem__


@pytest.mark.filterwarnings("error::treesay.TreesayWarning")
@pytest.mark.parametrize("text", list(RECORDED)[:14])
def test_a_doc_comes_back_unchanged_and_its_bare_tree_gives_it_too(english, parse, text):
    draft = from_spacy(parse(text))
    assert english.say(draft) == text
    assert english.say(draft.tree).replace("does not", "doesn't") == " ".join(text.split())


@pytest.mark.parametrize(
    ("text", "arcs"),
    [
        ("He is in the garden.", "nsubj:5 cop:5 case:5 det:5 root:0 punct:5"),
        (
            "There is a problem with the engine.",
            "expl:2 root:0 det:4 nsubj:2 case:7 det:7 nmod:4 punct:2",
        ),
        (
            "We bought apples, pears and an orange.",
            "nsubj:2 root:0 obj:2 punct:5 conj:3 cc:8 det:8 conj:3 punct:2",
        ),
        ("They left after eating the cake.", "nsubj:2 root:0 mark:4 advcl:2 det:6 obj:4 punct:2"),
        (
            "The window was broken by a storm.",
            "det:2 nsubj:pass:4 aux:pass:4 root:0 case:7 det:7 obl:agent:4 punct:4",
        ),
    ],
)
def test_english_arcs_become_ud_s(parse, text, arcs):
    assert " ".join(f"{w.deprel}:{w.head}" for w in from_spacy(parse(text)).words) == arcs


@pytest.mark.parametrize(
    ("text", "plural"),
    [
        ("My sister's cat was very hungry.", "My sister's cats were very hungry."),
        (
            "This student writes an essay and reads it aloud.",
            "These students write an essay and read it aloud.",
        ),
        (
            " The guide who speaks Finnish doesn't like  rain.\n",
            " The guides who speak Finnish don't like  rain.\n",
        ),
        ("A child wants to play. It rains.", "Some children want to play. It rains."),
    ],
)
def test_a_doc_can_be_edited(english, parse, text, plural):
    draft = from_spacy(parse(text))
    assert english.say(draft.change(draft.find(deprel="nsubj"), Number="Plur")) == plural


change, add, remove = (partial(methodcaller, name) for name in ("change", "add", "remove"))
EDITS = {
    "One cat is hungry.": (change("cat", Number="Plur"), "Several cats are hungry."),
    "At least three cats are hungry.": (
        change("cat", Number="Sing"),
        "At least one cat is hungry.",
    ),
    "All the cats are hungry.": (change("cat", Number="Sing"), "The cat is hungry."),
    "There seems to be a gap.": (change("gap", Number="Plur"), "There seem to be some gaps."),
    "The dog’s bowl is empty.": (change("dog", Number="Plur"), "The dogs’ bowl is empty."),
    "The dogs' bowl is empty.": (change("dog", Number="Sing"), "The dog's bowl is empty."),
    "He hurt himself.": (change("he", Gender="Fem"), "She hurt herself."),
    "He loves his dog.": (change("his", Gender="Fem"), "He loves her dog."),
    "Then we were late.": (change("we", Number="Sing"), "Then I was late."),
    "They've left.": (change("they", "he"), "He's left."),
    "I wasn't late.": (change("be", Tense="Pres"), "I am not late."),
    "She cannot swim.": (change("swim", Tense="Past"), "She could not swim."),
    "She isn't late.": (change("be", Tense="Fut"), "She won't be late."),
    "Is the dog hungry?": (change("be", Tense="Fut"), "Will the dog be hungry?"),
    "She eats bread and drinks tea.": (change("eat", Tense="Past"), "She ate bread and drank tea."),
    "I want a bigger car.": (change("big", "expensive"), "I want a more expensive car."),
    'I want a "big" car.': (change("big", "old"), 'I want an "old" car.'),
    "She went home.": (add("go", "not"), "She did not go home."),
    "I saw a red car.": (add("car", "old"), "I saw an old red car."),
    "A cat is hungry.": (add("cat", 3), "3 cats are hungry."),
    "She sings.": (add("sing", "dance", conjunction="and"), "She sings and dances."),
    "We sell tea and milk.": (add("tea", "jam", conjunction="and"), "We sell tea, milk and jam."),
    "She won't swim.": (remove("not"), "She will swim."),
    "In March, however, prices rose.": (remove("however"), "In March, prices rose."),
    "In March, prices rose.": (remove("March"), "Prices rose."),
    "Kim, my friend, left.": (remove("friend"), "Kim left."),
    "The man (a doctor) left.": (remove("doctor"), "The man left."),
    "It is a big, old house.": (remove("big"), "It is an old house."),
    "We bought figs, pears, and plums.": (remove("plum"), "We bought figs and pears."),
    "We bought pears, figs, and plums.": (remove("fig"), "We bought pears and plums."),
    'He said, "Old dogs sleep."': (remove("old"), 'He said, "Dogs sleep."'),
    "It rains.\n\nBig cats are hungry.  ": (remove("big"), "It rains.\n\nCats are hungry.  "),
    "It rains.  I am late.\n": (change("I", Number="Plur"), "It rains.  We are late.\n"),
}


@pytest.mark.parametrize("text", EDITS)
def test_an_edit_brings_what_english_needs(english, parse, text):
    edit, edited = EDITS[text]
    draft = from_spacy(parse(text))
    assert (english.say(draft), english.say(edit(draft))) == (text, edited)


@pytest.mark.parametrize("adapter", [from_spacy, from_stanza])
def test_a_string_is_refused(adapter):
    with pytest.raises(TypeError, match="not str"):
        adapter("It rains.")


def test_a_doc_that_is_not_parsed_is_refused():
    with pytest.raises(TreeError, match="a parser"):
        from_spacy(Recorded([["Hi", "", "", "", "", "", 0, ""]]))


def mock_document(sentences, text):
    """As much of a `stanza.Document` as the adapter reads."""

    def tokens(rows):
        rest = iter(rows)
        for row in rest:
            own = [next(rest) for _ in row["id"]] if isinstance(row["id"], tuple) else [row]
            words = [SimpleNamespace(**{"xpos": None, "misc": None} | word) for word in own]
            yield SimpleNamespace(text=row["text"], words=words, spaces_after=" ")

    made = [SimpleNamespace(tokens=list(tokens(rows))) for rows in sentences]
    return SimpleNamespace(text=text, sentences=made)


@pytest.mark.parametrize("kind", ["mock", "real"])
@pytest.mark.parametrize(
    ("text", "gap"), [("Rain isn't rare!\nRain isn't rare!", "\n"), (None, " ")]
)
def test_a_stanza_document_keeps_its_tokens_and_sentences(english, kind, text, gap):
    def sentence():
        names = ["id", "text", "lemma", "upos", "feats", "head", "deprel", "misc"]
        verb = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
        rows = [
            (1, "Rain", "rain", "NOUN", "Number=Sing", 4, "nsubj"),
            ((2, 3), "isn't"),
            (2, "is", "be", "AUX", verb, 4, "cop"),
            (3, "n't", "not", "PART", None, 4, "advmod"),
            (4, "rare", "rare", "ADJ", "Degree=Pos", 0, "root", "SpaceAfter=No"),
            (5, "!", "!", "PUNCT", None, 4, "punct"),
        ]
        return [dict(zip(names, row, strict=False)) for row in rows]

    document = pytest.importorskip("stanza").Document if kind == "real" else mock_document
    draft = from_stanza(document([sentence(), sentence()], text))
    assert english.say(draft.change(6, Number="Plur")) == f"Rain isn't rare!{gap}Rains aren't rare!"
