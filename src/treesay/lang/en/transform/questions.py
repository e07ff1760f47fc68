"""Yes-no questions and statements: inversion, the end mark, and question tags."""

import re
from typing import NamedTuple

from treesay.compose.edit.tokens import Token, Tokens
from treesay.core.orthography import is_punctuation
from treesay.lang.en.closed_class import WH_WORDS
from treesay.lang.en.transform import polarity
from treesay.lang.en.transform.clauses import Clause, is_asking, is_modal, is_negator
from treesay.lang.en.transform.subjects import (
    agreement_with,
    is_postposed,
    put_subject_first,
    stand_in,
)
from treesay.lang.en.transform.verbs import Speaker, members

_END_MARK = re.compile(r"[.!?…]+")


def read_question(tokens: Tokens, clause: Clause) -> None:
    """Set a main clause's switch `question`: *Nor did she* is inverted, but is no question."""
    first, root = clause.first, clause.head.root
    mark = _end_mark(tokens, root)
    has_mark = mark is not None and "?" in mark.form
    is_initial = tokens.phrase(root)[0] is first.verbs[0]
    asks = first.was_inverted and (has_mark or is_initial)
    clause.set(question=asks or (has_mark and asks_with_wh_word(tokens, clause)))
    clause.was = clause.switches


def asks_with_wh_word(tokens: Tokens, clause: Clause) -> bool:
    head, operator = clause.first.head, clause.first.verbs[0]
    first, *others = tokens.phrase(head)
    if first.lower in WH_WORDS and others and is_modal(others[0]):
        return True
    phrases = tokens.of(head, "nsubj", "obj", "obl", "advmod", "xcomp")
    if any(is_asking(phrase) and tokens.precedes(phrase, operator) for phrase in phrases):
        return True
    fronted = tokens[tokens.index(tokens.phrase(head)[0]) : tokens.index(operator)]
    return clause.first.was_inverted and any(map(_asks, fronted[-4:]))


def _asks(word: Token) -> bool:
    return word.lower in WH_WORDS and not (word.head and word.head.relation in ("advcl", "acl"))


def make_question(tokens: Tokens, clause: Clause) -> None:
    if clause.subject and not asks_with_wh_word(tokens, clause):
        if is_postposed(tokens, clause):
            put_subject_first(tokens, clause)
        clause.inverted = True
        clause.set(question=True)
    elif clause.host:
        clause.set(question=clause.host.switches.question)


def make_statement(tokens: Tokens, clause: Clause) -> None:
    if clause.switches.question:
        if not polarity.is_negative(tokens, clause):
            polarity.affirm(tokens, clause)
        clause.inverted = False
        clause.set(question=False)


def set_end_mark(tokens: Tokens, root: Token, question: bool) -> None:
    mark, words = _end_mark(tokens, root), tokens.phrase(root)
    if mark is None:
        if question:
            tokens.put_after(words[-1], Token.mark("?", root))
            tokens.drop(*(t for t in tokens.of(root, "punct")[-1:] if t.form in ",;:"))
    elif ("?" in mark.form) != question:
        mark.form = mark.lemma = "?" if question else "."
        before, after = tokens.previous(mark), tokens.next(mark)
        if not question and before and before.form.endswith("."):
            tokens.drop(mark)
        elif question and after and after.is_glued and after.form in '"”' and not words[0].opens:
            tokens.put_after(after, mark)  # The quotation is not what asks.


class Tag(NamedTuple):
    """A question tag, such as *isn't it*, with the comma before it."""

    comma: Token
    clause: Clause

    @classmethod
    def find(cls, tokens: Tokens, root: Token) -> "Tag | None":
        """A sentence's tag. Its words are put under the last word before it, out of the way."""
        words = sorted(root.subtree(), key=tokens.index)
        start = max((at for at, token in enumerate(words) if token.form == ","), default=0)
        comma, *tag = words[start:]
        rest = [token for token in tag if not is_negator(token)]
        if not start or len(rest) != 3 or rest[2].form != "?" or rest[1].upos != "PRON":
            return None
        operator, subject, _ = rest
        if not (is_modal(operator) or operator.lemma in ("be", "do", "have")):
            return None
        if root in tag:
            outside = [t for t in words[:start] if t.head in tag and t.relation != "punct"]
            if not outside:
                return None
            root = max(outside, key=lambda token: len(token.subtree())).replace(root, "parataxis")
        for token in words:
            if token.head in (comma, *tag) or token in (comma, *tag):
                token.attach(operator if token in tag[:-1] and token is not operator else root)
        operator.deprel, subject.deprel = "discourse", "nsubj"
        negator = next(filter(is_negator, tag), None)
        return cls(comma, Clause(operator, [operator], None, subject, negator, was_inverted=True))

    def drop(self, tokens: Tokens) -> None:
        tokens.drop(self.comma, *reversed(self.clause.head.subtree()))

    def follow(self, tokens: Tokens, speaker: Speaker, host: Clause) -> None:
        """Say the tag again, with its clause's operator and subject, and the opposite polarity."""
        tag, subject = self.clause, host.first.subject
        if subject and tag.subject and host.switches.passive != host.was.passive:
            if (pronoun := stand_in(tokens, subject)[0]).upos != "PRON":
                self.drop(tokens)
                return
            tag.subject.form = tag.subject.lemma = pronoun.lemma
            tag.subject.features = pronoun.features
        is_negated = not polarity.is_negative(tokens, host)
        host.set(negated=True)
        group = members(host, inverted=True)
        wanted = [group[0]._replace(upos="AUX", deprel="aux"), *group[1 : 1 + is_negated]]
        tag.agreement, tag.inverted, tag.is_rearranged = host.agreement, True, True
        if tag.subject and tag.subject.lower == "they":  # It may stand for *everyone*.
            tag.agreement = agreement_with(tokens, tag.subject)
        speaker.say_as(tag, wanted, is_whole=True, contracts=True)


def _end_mark(tokens: Tokens, root: Token) -> Token | None:
    """The last full stop or the like. Only marks, such as a smiley, may follow it."""
    for token in sorted(root.subtree(), key=tokens.index, reverse=True):
        if _END_MARK.fullmatch(token.form):
            return token
        if not (is_punctuation(token.form) or token.upos in ("SYM", "INTJ")):
            break
    return None
