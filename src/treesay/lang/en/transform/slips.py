"""Mending the arcs and tags that keep a parse's main clauses from being read.

Each rule looks for something that English does not allow, such as a past tense joined to an
infinitive, so a right parse is left as it is.
"""

import re
from typing import TYPE_CHECKING

from treesay.compose.edit.tokens import Token, Tokens
from treesay.core.ud import parse_feats
from treesay.lang.en.transform import inversion
from treesay.lang.en.transform.clauses import FINITE, REPORTING, SUBJECTS, is_verb, shape
from treesay.schemes.penn import FEATURES

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_SUFFIXED = ("VBG", "VBN", "VBZ")
_BEFORE_GERUND = ("come", "go", "keep", "start", "stop")
_NAMING = ("appoint", "call", "consider", "declare", "elect", "make", "name")


def mend(tokens: Tokens, realiser: "Realiser") -> None:
    for token in tokens:
        if token.head and token.relation == "aux" and token.lemma in _BEFORE_GERUND:
            token.replace(token.head, "xcomp").upos = "VERB"
        elif token.head and token.relation in ("aux", "cop"):
            _mend_auxiliary(tokens, token, token.head)
        if token.lemma == "ought" and (below := tokens.of(token, "xcomp")):
            below[0].replace(token, "aux")
        elif is_verb(token):
            _mend_hyphen(tokens, token)
            _mend_form(tokens, token, realiser)
            _mend_complement(tokens, token)
        elif token.head is None:
            _mend_root(tokens, token)
        elif token.form == "-" and token.is_glued:
            _mend_compound(tokens, token)
    for token in tokens:
        if token.relation == "conj":
            _raise_conjunct(tokens, token)
            _reclaim_subject(tokens, token)
        elif token.relation == "ccomp":
            _part_clauses(tokens, token)
        elif token.relation == "nsubj" and token.head:
            _mend_subject(tokens, token, token.head)
    for root in [token for token in tokens if token.head is None]:
        inversion.mend(tokens, root)


def _mend_auxiliary(tokens: Tokens, auxiliary: Token, head: Token) -> None:
    if head.lower in ("either", "too") and head.head is None:  # I didn't either.
        auxiliary.replace(head, "advmod")
        return
    for child in tokens.of(auxiliary, "nsubj", "expl", "obj", "obl", "advmod"):
        child.attach(head)
    for copula in tokens.of(auxiliary, "cop") if not is_verb(auxiliary) else ():
        copula.attach(head, auxiliary.deprel)  # Attached is the file.
        auxiliary.deprel = "nsubj"


def _mend_hyphen(tokens: Tokens, verb: Token) -> None:
    """Make the last piece of *re-opened* the verb."""
    hyphen = tokens.next(verb)
    last = tokens.next(hyphen) if hyphen and hyphen.form == "-" and hyphen.is_glued else None
    if hyphen and last and last.is_glued and is_verb(last) and last in verb.subtree():
        last.replace(verb, "compound")
        hyphen.attach(verb, "punct").upos = "PUNCT"


def _mend_compound(tokens: Tokens, hyphen: Token) -> None:
    """Make one noun of *e-mail*, whose pieces may each be parsed as the subject or the object."""
    left, right = tokens.previous(hyphen), tokens.next(hyphen)
    if left and right and right.is_glued and (left.head, left.deprel) == (right.head, right.deprel):
        left.attach(right, "compound")
        hyphen.attach(right, "punct")


def _mend_complement(tokens: Tokens, verb: Token) -> None:
    """What an object is made or called is no apposition: *named the dog Rex*."""
    for noun in tokens.of(verb, "obj") if verb.lemma in _NAMING else ():
        for title in tokens.of(noun, "appos"):
            if tokens.next(noun) is tokens.phrase(title)[0]:
                title.attach(verb, "xcomp")


def _mend_form(tokens: Tokens, verb: Token, realiser: "Realiser") -> None:
    """Give a main verb the lemma and the tag that its spelling and its place allow."""

    def is_said(lemma: str, tag: str) -> bool:
        return realiser.inflect(lemma, "VERB", **parse_feats(FEATURES[tag])) == verb.lower

    if verb.upos != "VERB" or not verb.lower.isalpha():
        return
    is_unlemmatised = verb.xpos == "VBG" and verb.lemma == verb.lower
    if is_unlemmatised or (verb.xpos in _SUFFIXED and not is_said(verb.lemma, verb.xpos)):
        stem = re.sub("(ing|ed|e?s)$", "", verb.lower)
        known = [s for s in (stem, f"{stem}e", stem[:-1]) if s and realiser.inflector.is_in_text(s)]
        verb.lemma = next((lemma for lemma in known if is_said(lemma, verb.xpos)), verb.lemma)
    auxiliaries = tokens.of(verb, "aux", "cop")
    is_irregular = verb.lower != verb.lemma and not verb.lower.endswith(("ed", "ing", "s"))
    if is_irregular and [auxiliary.lemma for auxiliary in auxiliaries] == ["do"]:
        past = realiser.inflect(verb.lower, "VERB", **parse_feats(FEATURES["VBD"]))
        if realiser.inflector.is_in_text(past):  # Did it bore you?
            verb.lemma, verb.xpos, verb.features = verb.lower, "VB", parse_feats(FEATURES["VB"])
    if auxiliaries or tokens.of(verb, "mark"):
        return
    own, has_subject = shape(verb), any(t.deprel == "nsubj" for t in verb.children)
    is_joined = verb.relation == "conj" and verb.head and not tokens.of(verb, *SUBJECTS)
    if own == "bare" and is_joined and verb.head and shape(verb.head) == "participle":
        tag = "VBN"  # Has helped or hurt.
    elif own == "participle" and has_subject and verb.relation in ("root", "conj"):
        tag = "VBD"
    elif own == "past" and verb.lower == verb.lemma and not is_said(verb.lemma, "VBD"):
        tag = "VBP"
    else:
        return
    if is_said(verb.lemma, tag):
        verb.features, verb.xpos = parse_feats(FEATURES[tag]), tag


def _mend_root(tokens: Tokens, root: Token) -> None:
    """A word that has a subject and an object, and no copula, is a verb: *you just like them*."""
    is_present = root.lower in (root.lemma, f"{root.lemma}s", f"{root.lemma}es")
    is_transitive = tokens.of(root, "nsubj") and tokens.of(root, "obj", "xcomp", "ccomp")
    if is_present and is_transitive and not tokens.of(root, "cop"):
        root.upos, root.features = "VERB", {}
        root.xpos = "VB" if tokens.of(root, "aux") else "VBP" if root.lower == root.lemma else "VBZ"


def _mend_subject(tokens: Tokens, subject: Token, head: Token) -> None:
    """A conjunction before a subject, and an adverb that is taken for a second one."""
    for cc in tokens.of(subject, "cc"):
        if cc.lemma in ("and", "but", "or") and tokens.precedes(cc, subject):
            cc.attach(head)
    before = tokens.previous(subject)
    if before and before.head is head and before.relation == "nsubj" and subject.lower[-2:] == "ly":
        subject.upos, subject.deprel = "ADV", "advmod"


def _is_finite(tokens: Tokens, head: Token) -> bool:
    first = [*tokens.of(head, "aux", "cop"), head][0]
    return is_verb(first) and shape(first) in FINITE


def _raise_conjunct(tokens: Tokens, conjunct: Token) -> None:
    """Join a finite clause to the nearest finite one, and not to an infinitive or an object."""
    head = conjunct.head
    is_sure = tokens.of(conjunct, "aux", "cop", *SUBJECTS) or conjunct.lower != conjunct.lemma
    if not (head and is_sure and _is_finite(tokens, conjunct)) or _is_finite(tokens, head):
        return
    if not tokens.of(conjunct, *SUBJECTS) and shape(head) not in ("bare", "gerund"):
        return  # A participle may be taken for a past.
    while head.head and not _is_finite(tokens, head):
        head = head.head
    if _is_finite(tokens, head) and tokens.precedes(head, conjunct):
        conjunct.attach(head)


def _reclaim_subject(tokens: Tokens, verb: Token) -> None:
    """A joined verb with no conjunction has lost both to an object: *[it and Kim] checks it*."""
    if tokens.of(verb, "cc", *SUBJECTS) or not _is_finite(tokens, verb):
        return
    noun = tokens.previous(tokens.phrase(verb)[0])
    if noun and noun.relation == "conj" and not is_verb(noun) and tokens.of(noun, "cc"):
        noun.attach(verb, "nsubj")
        for word in tokens.of(noun, "cc", "punct"):
            word.attach(verb)


def _part_clauses(tokens: Tokens, clause: Token) -> None:
    """Part *washes [the dishes and Kim] dries them* into an object and a joined clause."""
    head, subjects = clause.head, tokens.of(clause, "nsubj")
    if not (head and is_verb(head) and subjects and _is_finite(tokens, clause)):
        return
    second = tokens.of(subjects[0], "conj")[-1:]
    is_next = tokens.next(head) is tokens.phrase(subjects[0])[0]
    is_singular = [*tokens.of(clause, "aux", "cop"), clause][0].xpos == "VBZ"
    if second and is_next and (is_singular or head.lemma not in REPORTING):
        subjects[0].attach(head, "obj")
        second[0].attach(clause.attach(head, "conj"), "nsubj")
        for word in tokens.of(second[0], "cc", "punct"):
            word.attach(clause)
