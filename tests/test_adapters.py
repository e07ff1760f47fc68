"""spaCy and Stanza. `data/en_core_web_sm.jsonl` is that pipeline's own output, at version 3.8.0."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from treesay import TreeError
from treesay.compose import from_spacy, from_stanza

FIELDS = ["text", "whitespace_", "lemma_", "pos_", "tag_", "morph", "head", "dep_"]


class Recorded(list):
    """As much of a `Doc` as the adapter reads."""

    def __init__(self, rows):
        for i, row in enumerate(rows):
            given = dict(zip(FIELDS, row, strict=True))
            self.append(SimpleNamespace(i=i, lang_="en", is_space=row[0].isspace(), **given))
        for token in self:
            token.head = self[token.head]
        self.text = "".join(token.text + token.whitespace_ for token in self)


LINES = (Path(__file__).parent / "data/en_core_web_sm.jsonl").read_text("utf-8").splitlines()
RECORDED = {doc.text: doc for doc in map(Recorded, map(json.loads, LINES))}


@pytest.fixture(scope="module", params=["recorded", "live"])
def parse(request):
    if request.param == "live":
        return pytest.importorskip("en_core_web_sm").load()
    return RECORDED.__getitem__


@pytest.mark.filterwarnings("error::treesay.TreesayWarning")
@pytest.mark.parametrize("text", list(RECORDED)[:-1])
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


def test_a_doc_that_is_not_parsed_is_refused():
    with pytest.raises(TreeError, match="a parser"):
        from_spacy(Recorded([["Hi", "", "", "", "", "", 0, ""]]))


def test_a_stanza_document_keeps_its_tokens_and_sentences(english):
    def token(text, *words):
        names = ["id", "text", "lemma", "upos", "xpos", "feats", "head", "deprel"]
        return SimpleNamespace(
            text=text, words=[SimpleNamespace(**dict(zip(names, w, strict=True))) for w in words]
        )

    noun, verb = "Number=Sing", "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"
    tokens = [
        token("Rain", (1, "Rain", "rain", "NOUN", "NN", noun, 4, "nsubj")),
        token(
            "isn't",
            (2, "is", "be", "AUX", "VBZ", verb, 4, "cop"),
            (3, "n't", "not", "PART", "RB", None, 4, "advmod"),
        ),
        token("rare", (4, "rare", "rare", "ADJ", "JJ", "Degree=Pos", 0, "root")),
        token("!", (5, "!", "!", "PUNCT", ".", None, 4, "punct")),
    ]
    doc = SimpleNamespace(
        text="Rain isn't rare!\nRain isn't rare!", sentences=[SimpleNamespace(tokens=tokens)] * 2
    )
    assert (
        english.say(from_stanza(doc).change(6, Number="Plur"))
        == "Rain isn't rare!\nRains aren't rare!"
    )
