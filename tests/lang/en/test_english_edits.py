"""Edits of spaCy's parses, from the tables in `edits/`.

A row is `call => text`. After ` ! ` is part of its warning or, with no text, of its error.
"""

import re
import warnings
from dataclasses import replace
from pathlib import Path

import pytest
from spacy_parses import RECORDED

from treesay import TreeError, TreesayWarning, compose
from treesay.compose import Draft, from_spacy

SWITCHES = [
    *({"tense": tense} for tense in ("past", "present", "future")),
    *({"modal": modal} for modal in ("can", "must", False)),
    *(
        {name: value}
        for name in ("perfect", "progressive", "negated", "passive", "question")
        for value in (True, False)
    ),
]


def cases():
    for path in sorted((Path(__file__).parent / "edits").glob("*.txt")):
        for text, lines in re.findall(r"^([^#\s].*)\n((?: .*\n)+)", path.read_text("utf-8"), re.M):
            for line in lines.splitlines():
                call, result = line.strip().split(" =>")
                said, _, fault = result.partition(" ! ")
                yield pytest.param(text, call, said.strip(), fault, id=f"{text} {call}")


@pytest.mark.filterwarnings("error::treesay.TreesayWarning")
@pytest.mark.parametrize(("text", "call", "said", "fault"), list(cases()))
def test_an_edit_gives_its_text_or_says_why_not(english, text, call, said, fault):
    edited = eval(f"draft.{call}", vars(compose) | {"draft": from_spacy(RECORDED[text])})
    if not fault:
        assert english.say(edited) == said
        return
    with pytest.raises(TreeError, match=re.escape(fault)):
        english.say(edited, strict=True)
    if said:
        with pytest.warns(TreesayWarning, match=re.escape(fault)):
            assert english.say(edited) == said


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        *(("tense", "present", tense) for tense in ("past", "future")),
        ("modal", False, "should"),
        *((name, False, True) for name in ("perfect", "progressive", "negated", "question")),
        ("passive", False, True),
    ],
)
@pytest.mark.parametrize(
    "text", ["She writes a letter.", "The mechanic fixes cars and sells tyres."]
)
def test_a_transform_is_undone_from_a_fresh_draft(english, text, name, old, new):
    there = from_spacy(RECORDED[text]).transform(**{name: new}).sentence(english)
    assert there.text != text
    assert english.say(Draft(there).transform(**{name: old})) == text


@pytest.mark.parametrize("switches", SWITCHES, ids=str)
def test_a_transform_loses_no_noun_and_no_line(english, switches):
    for doc in RECORDED.values():
        draft = from_spacy(doc)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", TreesayWarning)
                said = english.say(draft.transform(**switches))
        except TreeError:
            continue
        nouns = [token.text.lower() for token in doc if token.dep_ in ("pobj", "poss")]
        assert all(noun in said.lower() for noun in nouns if len(noun) > 4), said
        assert said.count("\n") == doc.text.count("\n")


@pytest.mark.parametrize("after", range(6))
def test_a_line_break_stays_when_its_words_move_apart(english, after):
    sentence = from_spacy(RECORDED["The manager gave the clerk a raise."]).sentence(english)
    said = english.say(Draft(replace(sentence, odd_spaces={after: "\n"})).transform(passive=True))
    assert said.count("\n") == 1
    assert said.replace("\n", " ") == "The clerk was given a raise by the manager."
