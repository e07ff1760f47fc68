import pickle
import warnings

import pytest

import treesay
from treesay import TreeError, TreesayWarning
from treesay.compose import read_drafts


@pytest.fixture(scope="module")
def en():
    return treesay.load("en")


@pytest.fixture
def draft():
    return next(read_drafts("examples/parsed.conllu"))


def test_an_edit_that_changes_nothing_warns_or_raises(en, draft):
    idle = draft.change("goose", Number="Sing")
    with pytest.warns(TreesayWarning, match=r"change\('goose'\) changes nothing"):
        assert en.say(idle) == draft.text
    with pytest.raises(TreeError, match="changes nothing"):
        en.say(idle.change("audience", "crowd"), strict=True)


def test_edits_that_undo_each_other_do_not_warn(en, draft):
    with warnings.catch_warnings(action="error"):
        assert en.say(draft.change("goose", Number="Plur").change("goose", Number="Sing"))


@pytest.mark.parametrize(
    ("switches", "error"),
    [({"tense": "Past"}, TreeError), ({"negated": "no"}, TypeError), ({"modal": True}, TypeError)],
)
def test_switches_are_checked_at_once(draft, switches, error):
    with pytest.raises(error, match=next(iter(switches))):
        draft.transform(**switches)


def test_a_draft_with_edits_can_be_sent_to_another_process(en, draft):
    edited = pickle.loads(pickle.dumps(draft.change("goose", Number="Plur")))
    assert en.say(edited) == "These geese don't like an audience."
