"""Yes-no questions and statements: inversion, the end mark, and question tags."""

import re
from collections.abc import Sequence

from treesay.compose.edit.tokens import Token, Tokens
from treesay.core.orthography import is_punctuation
from treesay.lang.en.closed_class import WH_WORDS
from treesay.lang.en.transform import polarity
from treesay.lang.en.transform.clauses import Clause, is_asking

_END_MARK = re.compile(r"[.!?…]+")


def is_question(tokens: Tokens, root: Token) -> bool:
    mark = _end_mark(tokens, root)
    return mark is not None and "?" in mark.form


def asks_with_wh_word(tokens: Tokens, clause: Clause) -> bool:
    head, operator = clause.first.head, clause.first.verbs[0]
    phrases = tokens.of(head, "nsubj", "obj", "obl", "advmod", "xcomp")
    if any(is_asking(phrase) and tokens.precedes(phrase, operator) for phrase in phrases):
        return True
    start = tokens.index(tokens.phrase(head)[0])
    fronted = tokens[start : tokens.index(operator)]
    return clause.first.was_inverted and any(t.lower in WH_WORDS for t in fronted[-4:])


def set_question(tokens: Tokens, clause: Clause, question: bool) -> None:
    if question and clause.subject and not asks_with_wh_word(tokens, clause):
        if not clause.inverted and tokens.precedes(clause.verbs[0], clause.subject):
            put_subject_first(tokens, clause)
        clause.inverted = True
    elif not question:
        if clause.switches.question and not polarity.is_negative(tokens, clause):
            polarity.affirm(tokens, clause)
        clause.inverted &= not clause.switches.question
    clause.set(question=question)


def put_subject_first(tokens: Tokens, clause: Clause) -> None:
    """Undo the likes of *here is the key* and *said Kim*."""
    if clause.subject is None:
        return
    subject, operator = tokens.phrase(clause.subject), clause.verbs[0]
    start = end = tokens.index(operator)
    own = set(clause.head.subtree())
    while (
        start
        and tokens[start - 1] in own
        and tokens[start - 1].form not in ',;:"”'
        and tokens[start - 1].relation not in ("cc", "discourse")
    ):
        start -= 1
    fronted = tokens[start:end]
    tokens.put_before(subject[0], *fronted)
    tokens.put_before(operator, *subject)
    clause.is_rearranged = True


def set_end_mark(tokens: Tokens, root: Token, question: bool) -> None:
    mark = _end_mark(tokens, root)
    if mark is None:
        if question:
            new = Token("?", "?", "PUNCT", xpos=".", is_glued=True).attach(root, "punct")
            tokens.put_after(tokens.phrase(root)[-1], new)
    elif ("?" in mark.form) != question:
        mark.form = mark.lemma = "?" if question else "."
        before, after = tokens.previous(mark), tokens.next(mark)
        if not question and before and before.form.endswith(".") and not mark.children:
            tokens.drop(mark)
        elif (
            question
            and after
            and after.is_glued
            and after.form in '"”'
            and not _first(tokens, root).opens
        ):
            tokens.put_after(after, mark)


def question_tag(tokens: Tokens, clauses: Sequence[Clause]) -> Clause | None:
    """The last clause, if it is a tag such as *isn't it?*"""
    if len(clauses) < 2:
        return None
    tag = clauses[-1]
    words = [token for token in tag.head.subtree() if token.relation != "punct"]
    is_short = {*words} <= {tag.verbs[0], tag.subject, tag.negator}
    return (
        tag
        if tag.was_inverted and is_short and tag.subject and tag.subject.upos == "PRON"
        else None
    )


def _first(tokens: Tokens, root: Token) -> Token:
    return min(root.subtree(), key=tokens.index)


def _end_mark(tokens: Tokens, root: Token) -> Token | None:
    """The last full stop or the like. Only marks, such as a smiley, may follow it."""
    for token in sorted(root.subtree(), key=tokens.index, reverse=True):
        if _END_MARK.fullmatch(token.form):
            return token
        if not (is_punctuation(token.form) or token.upos in ("SYM", "INTJ")):
            break
    return None
