"""Mending the arcs that keep a verb group from being read, as spaCy's parses have them."""

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en.transform.clauses import is_verb


def mend(tokens: Tokens) -> None:
    for token in tokens:
        if token.head and token.relation in ("aux", "cop"):
            for child in tokens.of(token, "nsubj", "expl", "obj", "obl", "advmod"):
                child.attach(token.head)
        if token.lemma == "ought" and (below := tokens.of(token, "xcomp")):
            below[0].replace(token, "aux")
        elif is_verb(token):
            _mend_hyphen(tokens, token)
            _mend_conjunct(tokens, token)


def _mend_hyphen(tokens: Tokens, verb: Token) -> None:
    """Make the last piece of *re-opened* the verb."""
    hyphen = tokens.next(verb)
    last = tokens.next(hyphen) if hyphen and hyphen.form == "-" and hyphen.is_glued else None
    if hyphen and last and last.is_glued and is_verb(last) and last in verb.subtree():
        last.replace(verb, "compound")
        hyphen.attach(verb, "punct").upos = "PUNCT"


def _mend_conjunct(tokens: Tokens, verb: Token) -> None:
    """A bare noun that is joined straight to a verb is a verb: *sing and dance*."""
    for noun in tokens.of(verb, "conj"):
        is_next = tokens.index(noun) == tokens.index(verb) + 2 and noun.upos == "NOUN"
        is_alike = (noun.lower == noun.lemma) == (verb.lower == verb.lemma)
        if (
            is_next
            and is_alike
            and not noun.lower.endswith("ing")
            and verb.xpos in ("VB", "VBP", "VBZ")
        ):
            noun.upos, noun.xpos, noun.features = "VERB", verb.xpos, dict(verb.features)
