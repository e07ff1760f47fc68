"""Noticing the forms and genders in a finished sentence that no source vouches for."""

import re
from collections.abc import Sequence

from treesay.core.errors import doubt
from treesay.core.tree import Tree, Word
from treesay.core.ud import parse_feats
from treesay.inflect.full_lexicon import HEADWORD, INFLECTED, cell_fit
from treesay.inflect.inflector import Inflector
from treesay.inflect.tags import make_tag

_REMEDY = "check its spelling, or give the form with form= or with_forms"


def doubt_guesses(
    inflector: Inflector, tree: Tree, order: Sequence[int], forms: Sequence[str]
) -> None:
    """Doubt each guess about a noun, a verb or an adjective whose form is not pinned."""
    for index, form in zip(order, forms, strict=True):
        word = tree.words[index]
        if word.upos not in INFLECTED or word.id in tree.constraints.forms:
            continue
        if any(map(str.isdigit, word.lemma)) or not any(map(str.isalpha, word.lemma)):
            continue
        if word.upos == "NOUN" and "Gender" not in parse_feats(word.feats):
            inflector.gender(word.lemma)  # It doubts its own guess.
        if _is_guessed(inflector, word, inflector.rules.lower(form)):
            doubt(word.lemma, f"the model had to guess the form {form!r}", _REMEDY)


def _is_guessed(inflector: Inflector, word: Word, form: str) -> bool:
    """Whether no lexicon, treebank or user gave the form, nor a rule for a word that is known."""
    lemma, tag = inflector.rules.lower(word.lemma), make_tag(word.upos, word.xpos, word.feats)
    cell = "Number=Sing" if word.upos == "NOUN" else HEADWORD
    is_headword = form == lemma and cell_fit(cell, word.feats)
    if is_headword or inflector.overrides.has_own(lemma, form):
        return False
    entry = inflector.full_lexicon.entry(lemma, word.upos) if inflector.full_lexicon else []
    paradigm = inflector.lexicon.paradigm(lemma)
    if any(form == listed for _, listed in entry) or any(form in f for f in paradigm.values()):
        return False
    is_known = bool(entry or paradigm) or all(
        map(inflector.is_in_text, re.split(r" (?:\w+')?", lemma))
    )
    is_known = is_known or "NumType=Ord" in word.feats
    return not (is_known and form == inflector.overrides.language.form(word.lemma, tag, True))
