"""Song et al. 2014's Table 1: English forms for words in the 2011 shared task's style.

Such a word has a Penn tag, often a coarse one, and the attributes `num`, `tense` and `partic`. The
table's dictionary is the model's inflector, which knows the fine Penn tags under UD's features.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from treesay.core._speedups import FEATS, Memo
from treesay.core.candidate import CandidateForm, FormEvidence
from treesay.core.tree import ROOT, UNKNOWN, Sentence, Tree, Word
from treesay.core.ud import base_relation, join_feats, parse_feats
from treesay.inflect.inflector import HeldOut, Inflector
from treesay.inflect.tags import Tag, analysis
from treesay.schemes.penn import FEATURES

_VERB_TAGS = ("VBP", "VBZ", "VB", "VBD", "VBN", "VBG")
_ATTRIBUTE = re.compile(r"(?:^|\|)(?:num|tense|partic)=")
_UNLIKELY_PRIOR = 0.001  # Of a form that the table allows and the inflector would not.


def table_1(lemma: str, pos: str, subject: str, get: Callable[[str], list[str]]) -> list[str]:
    """The forms that the paper's table allows for a lemma with the fine tag `pos`.

    `subject` is the subject's `num`, and `get` gives the lemma's forms under a tag, likeliest
    first.
    """
    if pos not in _VERB_TAGS:
        if lemma == "a" and pos in ("DT", UNKNOWN):
            return ["a", "an"]
        return ["not", "n't"] if lemma == "not" and pos in ("RB", UNKNOWN) else get(pos)
    if lemma == "be":
        if pos == "VBD":
            return {"sg": ["was"], "pl": ["were"]}.get(subject, ["was", "were"])
        if pos == "VBP":
            return {"sg": ["is"], "pl": ["are"]}.get(subject, ["am", "is", "are"])
        return [{"VB": "be", "VBZ": "is", "VBG": "being", "VBN": "been"}[pos]]
    if pos == "VB":
        return [lemma]
    if pos != "VBP":
        return get(pos)[:1]
    if subject == "sg":
        return get("VBZ")[:1]
    return list(dict.fromkeys(form for tag in _VERB_TAGS for form in get(tag)[:1]))


def fine_tag(given: Tag) -> str:
    """The fine Penn tag that a coarse tag and its attributes stand for.

    An attribute outweighs a bare VB or NN, as in the paper's Table 4. VBP is any present.
    """
    pos, attributes = given.xpos, parse_feats(given.feats)
    if pos == UNKNOWN and "num" in attributes:
        pos = {"NOUN": "NN", "PROPN": "NNP", UNKNOWN: "NN"}.get(given.upos, pos)
    if pos in ("VB", "VBP", "VBD", UNKNOWN):
        participle = {"pres": "VBG", "past": "VBN"}.get(attributes.get("partic", ""))
        return participle or {"pres": "VBP", "past": "VBD"}.get(attributes.get("tense", ""), pos)
    return f"{pos}S" if pos in ("NN", "NNP") and attributes.get("num") == "pl" else pos


def says_nothing(given: Tag) -> bool:
    """Whether a word has neither a tag nor an attribute for the table to go by."""
    return given.upos == given.xpos == UNKNOWN and not _ATTRIBUTE.search(given.feats)


def _is_in_style(key: tuple[str]) -> bool:
    return not parse_feats(key[0]).keys().isdisjoint(("num", "tense", "partic"))


_IS_IN_STYLE = Memo(_is_in_style, 1 << 12)


def subjects(tree: Tree) -> list[str] | None:
    """For each word, its subject's `num`, or "". None if the tree is not in the 2011 style."""
    words = tree.words
    if not any(_IS_IN_STYLE.by_fields(words, (FEATS,))):
        return None
    own: dict[int | None, str] = {}
    for word, parent in zip(words, tree.parents, strict=True):
        if base_relation(word.deprel) in ("SBJ", "nsubj") and parent not in (ROOT, None):
            num = parse_feats(word.feats).get("num", "")
            own[parent] = num if own.get(parent, num) == num else ""
    # Where the tree is shaped as in UD, the subject is an auxiliary's sibling.
    return [
        own.get(parent if base_relation(word.deprel) in ("aux", "cop") else i, "")
        for i, (word, parent) in enumerate(zip(words, tree.parents, strict=True))
    ]


def candidates(
    inflector: Inflector, lemma: str, given: Tag, subject: str, held_out: HeldOut | None = None
) -> tuple[Tag, list[CandidateForm]]:
    """The completed tag, and those of the inflector's candidate forms that the table allows."""
    pos = fine_tag(given)
    tag, usual = inflector.candidates(lemma, translated(given), held_out)
    offered = {candidate.text: candidate for candidate in usual}

    def get(target: str) -> list[str]:
        if target == pos != "VBP":
            return list(offered)
        _, found = inflector.candidates(lemma, _tag(given, target), held_out)
        return [candidate.text for candidate in found]

    forms = table_1(inflector.rules.lower(lemma), pos, subject, get)
    rare = FormEvidence(_UNLIKELY_PRIOR, analysis((tag,)), "", "", False)
    chosen = [
        offered.get(form) or inflector.candidate(lemma, tag, form, evidence=rare) for form in forms
    ]
    if len(chosen) == 1:
        return tag, [chosen[0]._replace(choice=None)]
    sure = rare._replace(prior=1.0, evidence="known")
    chosen = [candidate._replace(choice=candidate.choice or sure) for candidate in chosen]
    return tag, sorted(chosen, key=lambda candidate: -(candidate.choice or sure).prior)


def translated(given: Tag) -> Tag:
    """The tag in UD's features. A finite verb's is lean, since the table handles its agreement."""
    tag = _tag(given, fine_tag(given))
    return tag._replace(xpos=UNKNOWN) if tag.xpos in ("VBP", "VBD") else tag


def dictionary_word(word: Word, form: str) -> Word:
    """A training word under the fine tag that its form shows."""
    given = Tag(word.upos, word.xpos, word.feats)
    pos = fine_tag(given)
    if pos == "VBP" and form.lower() != word.lemma.lower() and form.lower().endswith("s"):
        pos = "VBZ"
    tag = _tag(given, pos)
    return word._replace(xpos=tag.xpos, feats=tag.feats)


def dictionary_sentence(sentence: Sentence) -> Sentence:
    """The sentence as the inflector is to learn from it. One in another style is left as it is."""
    if subjects(sentence.tree) is None:
        return sentence
    words = list(sentence.tree.words)
    for i, form in zip(sentence.order, sentence.forms, strict=True):
        words[i] = dictionary_word(words[i], form)
    return replace(sentence, tree=replace(sentence.tree, words=words))


def _tag(given: Tag, pos: str) -> Tag:
    """The tag with `pos` and its UD features, in place of the task's lower-case attributes."""
    kept = {name: value for name, value in parse_feats(given.feats).items() if name[0].isupper()}
    return Tag(given.upos, pos, join_feats(parse_feats(FEATURES.get(pos, UNKNOWN)) | kept))
