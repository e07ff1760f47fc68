"""How English words are written beside their neighbours: contractions, and clitics such as *'s*."""

from collections.abc import Sequence
from dataclasses import replace

from treesay.core._speedups import positions_in
from treesay.core.tree import Sentence, Tree, Word
from treesay.lang.en.closed_class import BEFORE_NOT, CLITICS, PRONOUNS

_WRITTEN_ON = frozenset(
    form.replace("'", apostrophe)
    for form in ("'", "n't", *(f"'{clitic}" for clitic in CLITICS.values()))
    for apostrophe in "'’"
)
_HOSTS = {pronoun.lower() for pronoun in PRONOUNS}
_HOSTS_OF_S = ("there", "that", "who", "what", "where", "how")
_NOT_CONTRACTED = ("am", "may", "might", "ought")


def takes_short_not(operator: str) -> bool:
    """Whether a finite auxiliary has an everyday form with *n't*."""
    return operator not in _NOT_CONTRACTED


def contracted(tree: Tree, order: Sequence[int], forms: Sequence[str]) -> list[str]:
    """The forms with *n't* where it can stand, and else with *'s*, *'ll* and their like."""
    words, short, given = [tree.words[i] for i in order], list(forms), tree.constraints
    fixed = () if given.standard else given.forms.keys() - tree.added
    following = [*(form.lower() for form in forms[1:]), "", ""]
    for at, (word, form) in enumerate(zip(words, map(str.lower, forms), strict=True)):
        if word.id in fixed or not following[at]:
            continue
        if (form, following[at]) == ("let", "us") and words[at + 1].deprel == "nsubj":
            short[at + 1] = "'s"
        elif not _is_operator(word, form):
            continue
        elif following[at] == "not" and words[at + 1].id not in fixed and _negates(words, at):
            if takes_short_not(form) or following[at + 1] == "i":  # Aren't I?
                short[at : at + 2] = BEFORE_NOT.get(form, "are" if form == "am" else form), "n't"
            elif form == "am" and at and forms[at - 1] == "I":
                short[at] = "'m"
        elif at and form in CLITICS and _leans_back(words, at, forms[at - 1].lower(), form):
            short[at] = f"'{CLITICS[form]}"
    return short


def _is_operator(word: Word, form: str) -> bool:
    is_finite = "VerbForm=Fin" in word.feats or "VerbForm" not in word.feats
    return is_finite and form not in ("be", "let") and (word.upos == "AUX" or word.lemma == "be")


def _negates(words: Sequence[Word], at: int) -> bool:
    """Whether the *not* after a verb is its clause's, as it is not in *is not only cheap*."""
    is_paired = [word.lemma for word in words[at + 2 : at + 3]] == ["only"]
    return words[at + 1].head in (words[at].id, words[at].head) and not is_paired


def _leans_back(words: Sequence[Word], at: int, host: str, form: str) -> bool:
    """Whether a verb can join the word before it. Some of its clause must follow: *who she is*."""
    verb, before, after = words[at], words[at - 1], words[at + 1]
    head = verb.head if verb.deprel.startswith(("aux", "cop")) else verb.id
    is_followed = any(word.id == head for word in words[at + 1 :]) or (
        host in _HOSTS_OF_S and after.upos != "PUNCT" and after.lemma != "it"
    )
    is_host = (host in _HOSTS and before.deprel != "conj") or (
        host in _HOSTS_OF_S and CLITICS[form] == "s"
    )
    return is_followed and is_host and head in (before.id, before.head)


def joined(sentence: Sentence) -> Sentence:
    """The sentence with no space before a clitic, whatever its host: *New York's*."""
    if not (clitics := positions_in(sentence.forms, _WRITTEN_ON)):
        return sentence
    forms, spaces = sentence.forms, list(sentence.spaces)
    for at in clitics:
        if at and (len(forms[at]) > 1 or sentence.tree.words[sentence.order[at]].deprel == "case"):
            spaces[at - 1] = False
            spaces[at] |= at + 1 < len(forms) and forms[at + 1][0].isalnum()
    return sentence if spaces == sentence.spaces else replace(sentence, spaces=spaces)
