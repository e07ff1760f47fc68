"""Finding the subject of a question, where a parser has missed it or run it into the predicate.

*Is the video available?* is often parsed as if it had one long noun phrase. The words' classes
show where the subject ends, whatever their arcs.
"""

from collections.abc import Sequence
from itertools import pairwise

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en.closed_class import WH_WORDS
from treesay.lang.en.transform.clauses import (
    FINITE,
    SUBJECTS,
    is_modal,
    is_negator,
    is_verb,
    shape,
)

_NOMINALS = ("NOUN", "PROPN", "PRON", "NUM")
_DEMONSTRATIVES = ("this", "that", "these", "those")
_CLAUSE_BREAKS = (",", ";", ":", "-", "--", "–", "—", "...")


def mend(tokens: Tokens, root: Token) -> None:
    """Give a subject to each operator that starts a question, and make its clause a main one."""
    words = sorted(root.subtree(), key=tokens.index)
    if "?" not in words[-1].form:
        return
    for at, operator in enumerate(words):
        if not _starts_question(operator, words[:at]):
            continue
        is_auxiliary = operator.relation in ("aux", "cop")
        head = operator.head if operator.head and is_auxiliary else operator
        rest = [t for t in words[at + 1 : -1] if not (t.is_glued and is_negator(t))]
        if not rest or not tokens.precedes(operator, rest[0]):
            continue
        if _lacks_subject(tokens, operator, head, rest):
            head = _find_subject(tokens, operator, head, rest)
        is_inverted = any(tokens.precedes(operator, t) for t in tokens.of(head, *SUBJECTS))
        if at and is_inverted and head.head and head.head.head and head is not head.root:
            head.attach(head.root, "parataxis")
        elif at and is_inverted and head.relation in ("ccomp", "advcl", "dep"):
            head.deprel = "parataxis"


def _starts_question(token: Token, earlier: Sequence[Token]) -> bool:
    is_operator = token.lemma in ("be", "do", "have") or is_modal(token)
    if not (is_operator and is_verb(token) and shape(token) in FINITE):
        return False
    words = [word for word in earlier if word.upos not in ("CCONJ", "INTJ")]
    if all(word.upos == "ADV" and word.lower not in WH_WORDS for word in words):
        return True
    return words[-1].form in _CLAUSE_BREAKS and not any(word.form in '"“' for word in words)


def _lacks_subject(tokens: Tokens, operator: Token, head: Token, rest: Sequence[Token]) -> bool:
    """Whether the clause has no subject, or has *be* with a subject and nothing else."""
    subjects = tokens.of(head, *SUBJECTS)
    if not subjects:
        return head is not operator or operator.lemma == "be"
    is_bare = operator is head and operator.lemma == "be" and subjects[0].relation != "expl"
    return is_bare and len(rest) > 1 and tokens.phrase(subjects[0])[-1] is rest[-1]


def _find_subject(tokens: Tokens, operator: Token, head: Token, rest: list[Token]) -> Token:
    """Make a subject of the first words after the operator. Returns the clause's new head."""
    is_copular = operator.lemma == "be" and operator.relation != "aux"
    if is_copular:
        size = _predicate_start(rest)
    else:
        verbs = [*tokens.of(head, "aux", "cop"), head]
        size = next((at for at, token in enumerate(rest) if token in verbs), 0)
        while size and rest[size - 1].upos in ("ADV", "PART"):
            size -= 1
    subject = rest[:size]
    nouns = [t for t in subject if t.upos in _NOMINALS or t.lower in _DEMONSTRATIVES]
    if not nouns or subject[0].upos in ("ADP", "SCONJ"):
        return head
    if is_copular and head is not operator:
        head = operator.replace(head, "xcomp")
    top = max(nouns, key=lambda noun: (noun.head not in subject, len(noun.subtree())))
    # Each part hangs from its own head, so first cut the arcs between the two.
    for token in [top, *rest]:
        if token is top or (token is not head and (token in subject) != (token.head in subject)):
            token.attach(head, "nsubj" if token is top else "xcomp")
            if token in subject and token is not top:
                token.attach(top, "compound")
    if is_copular and shape(rest[size]) in ("gerund", "participle"):
        return rest[size].replace(operator, "aux")
    return head


def _predicate_start(words: Sequence[Token]) -> int:
    """Where the predicate starts, among the words that follow an inverted *be*. Or else 0."""
    ends = [
        at
        for at, (left, right) in enumerate(pairwise(words), 1)
        if not right.is_glued and left.xpos != "PRP$"
        if left.upos in _NOMINALS or (at == 1 and left.lower in _DEMONSTRATIVES)
    ]
    verbs = [at for at, word in enumerate(words) if is_verb(word) and shape(word) in FINITE]
    if verbs and any(word.relation == "acl" for word in words):  # It follows a relative clause.
        ends = [at for at in ends if at > verbs[0]]
    for at in ends:
        word, is_last = words[at], all(t.upos != "NOUN" for t in words[at + 1 : at + 2])
        is_predicative = word.upos in ("ADJ", "VERB") and (is_last or at > 1)
        if is_predicative or word.upos in ("ADV", "DET") or word.xpos == "PRP$":
            return at
    places = [at for at in ends if words[at].upos == "ADP" and words[at].lower != "of"]
    return next(iter(places), 1 if 1 in ends else max(ends, default=0))
