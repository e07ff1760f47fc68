"""A parsed sentence as a tree again, with the parts of its wording that the user wants kept."""

from dataclasses import replace

from treesay.tree import UNKNOWN, Sentence, Tree, Word


def kept(sentence: Sentence, *, order: bool, forms: bool) -> Tree:
    """A kept order takes the place of any hints, and a pin outweighs a kept form."""
    tree, given = sentence.tree, sentence.tree.constraints
    if order:
        given = replace(given, hints={}, order=[word.id for word, _ in sentence.inflected()])
    if forms:
        first = first_word(sentence)
        pins = {
            word.id: uncapitalised(word, form) if at == first and not order else form
            for at, (word, form) in enumerate(sentence.inflected())
            if form != UNKNOWN
        }
        given = replace(given, forms={**pins, **given.forms})
    return replace(tree, constraints=given)


def first_word(sentence: Sentence) -> int | None:
    """The position of the first word that is no punctuation mark."""
    return next((at for at, f in enumerate(sentence.forms) if any(map(str.isalnum, f))), None)


def uncapitalised(word: Word, form: str) -> str:
    """Without a capital that is due only to its starting the sentence."""
    is_by_place = word.lemma[0].islower() and word.upos != "PROPN" and not form[1:].isupper()
    return form[0].lower()[0] + form[1:] if is_by_place else form
