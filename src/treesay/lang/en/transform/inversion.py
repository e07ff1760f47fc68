"""Finding the subject of a question, where a parser has missed it or run it into the predicate.

*Is the video available?* is often parsed as if it had one long noun phrase. The words' classes
show where the subject ends, whatever their arcs.
"""

from collections.abc import Sequence
from itertools import dropwhile, pairwise

from treesay.compose.edit.tokens import Token, Tokens
from treesay.compose.nodes import NOMINAL_TAGS
from treesay.lang.en.closed_class import WH_WORDS
from treesay.lang.en.transform.clauses import (
    FINITE,
    SUBJECTS,
    Clause,
    is_modal,
    is_negator,
    is_universal,
    is_verb,
    shape,
)

_DEMONSTRATIVES = ("this", "that", "these", "those")
_OBJECT_PRONOUNS = ("me", "him", "us", "them")
_QUANTIFIERS = ("all", "both", "most")
_CLAUSE_BREAKS = (",", ";", ":", "-", "--", "–", "—", "...")


def mend(tokens: Tokens, root: Token) -> None:
    """Give a subject to each operator that starts a question, and make its clause a main one."""
    words = sorted(root.subtree(), key=tokens.index)
    for at, operator in enumerate(words) if "?" in words[-1].form else ():
        rest = list(dropwhile(is_negator, words[at + 1 : -1]))
        if not (rest and _starts_question(operator, words[:at])):
            continue
        is_auxiliary = operator.relation in ("aux", "cop")
        head = operator.head if operator.head and is_auxiliary else operator
        if _is_misparsed(tokens, operator, head, rest):
            head = _reparsed(tokens, operator, head, rest)
        if words[at + 1].lower == "not" and is_universal(rest[0]):
            for subject in tokens.of(head, "nsubj")[:1]:  # Does not every child play?
                words[at + 1].attach(subject, "advmod")
        is_inverted = any(tokens.precedes(operator, t) for t in tokens.of(head, *SUBJECTS))
        is_joined = head.relation == "conj" and head.head is head.root
        if is_inverted and head.head and not is_joined:
            head.attach(head.root, "parataxis")


def is_unread(tokens: Tokens, clause: Clause) -> bool:
    """Whether a question starts with an operator, and has no subject or nothing after it."""
    words = sorted(clause.head.root.subtree(), key=tokens.index)
    first = next((word for word in words if word.upos != "ADV"), words[0])
    if not ("?" in words[-1].form and clause.verbs[0] is first and _starts_question(first, [])):
        return False
    subject = tokens.phrase(clause.subject) if clause.subject and clause.was_inverted else []
    if not subject or (len(subject) > 3 and subject[-1] is words[-2]):
        return True
    skipped = tokens[tokens.index(first) + 1 : tokens.index(subject[0])]
    is_simple = all(word.upos in (*NOMINAL_TAGS, "DET", "ADJ") for word in subject)
    has_object = is_simple and any(word.form in _OBJECT_PRONOUNS for word in subject[1:])
    return has_object or any(word.xpos == "WP" for word in skipped)


def is_guessed(tokens: Tokens, clause: Clause) -> bool:
    """Whether an inverted *be* leaves it open where its subject ends: *Is Kim in bed at ten?*"""
    if not (clause.subject and clause.was_inverted and clause.verbs[0].lemma == "be"):
        return False
    subject = tokens.phrase(clause.subject)
    later = tokens.after(subject[-1])
    after = next((word for word in later if word.upos != "ADV" and not is_negator(word)), None)
    if after is None or clause.subject.relation == "expl" or clause.subject.xpos == "PRP":
        return False
    # A second predicate shows that a participle was the subject's: *Is the boy sitting there mine?*
    bare = [word for word in tokens.of(clause.head, "obl") if not tokens.of(word, "case")]
    owned = [word for word in bare if any(t.xpos == "PRP$" for t in word.children)]
    if subject[0].xpos == "WP" or owned or len(tokens.of(clause.head, "obj")) > 1:
        return True
    is_label = (subject[-1].upos, after.upos) == ("NOUN", "NUM")  # Is the number 4 unlucky?
    if is_label or after.lower in ("of", "and") or subject[-1].lower in ("a", "an", "the"):
        return True
    if after is tokens.next(subject[-1]) and after.upos in ("NOUN", "PROPN"):
        is_bare = after.xpos in ("NN", subject[-1].xpos) or tokens.of(after, "acl", "ccomp")
        return subject[-1].upos != "NOUN" and bool(is_bare)
    is_long = any(word.upos in ("ADP", "SCONJ") and word.lower != "of" for word in subject)
    is_long |= any(map(is_verb, subject[1:])) or clause.subject.upos == "ADJ"
    return is_long and (after.upos in ("ADP", "SCONJ", "PART") or shape(after) in (*FINITE, "bare"))


def _starts_question(token: Token, earlier: Sequence[Token]) -> bool:
    is_operator = token.lemma in ("be", "do", "have") or is_modal(token)
    is_initial = not earlier and token.lemma != "be"  # It may be tagged as an imperative.
    is_initial &= not token.lower.endswith("ing")
    if not (is_operator and is_verb(token) and (is_initial or shape(token) in FINITE)):
        return False
    words = [word for word in earlier if word.upos not in ("CCONJ", "INTJ")]
    if all(word.upos == "ADV" and word.lower not in WH_WORDS for word in words):
        return True
    return words[-1].form in _CLAUSE_BREAKS and not any(word.form in '"“' for word in words)


def _is_misparsed(tokens: Tokens, operator: Token, head: Token, rest: Sequence[Token]) -> bool:
    """Whether the clause lacks a subject or a predicate, or has two subjects."""
    subjects = tokens.of(head, *SUBJECTS)
    if not subjects or subjects[0].relation == "expl":
        return not subjects
    if operator is head and operator.lemma != "be":
        return len(rest) > 1
    last = tokens.phrase(subjects[0])[-1]
    after = tokens.next(last)
    is_cut = last.lower in _QUANTIFIERS and after is not None and after.upos != "ADP"
    is_cut &= after is not head or operator.lemma == "be"  # Do both work?
    is_cut |= after is not None and after.lower == "else"
    is_weak = operator is head or bool(tokens.of(head, "case"))
    is_cut |= is_weak and any(_is_swallowed(tokens, t) for t in subjects[0].children)
    is_governed = operator is head and after is not None and is_verb(after)
    return is_cut or is_governed or (operator is head and last is rest[-1] and len(rest) > 1)


def _is_swallowed(tokens: Tokens, word: Token) -> bool:
    """Whether a predicate is parsed as an adjective after its noun: *Are tickets available?*"""
    return word.relation == "amod" and word.head is not None and tokens.precedes(word.head, word)


def _reparsed(tokens: Tokens, operator: Token, head: Token, rest: list[Token]) -> Token:
    """Make a subject of the first words after the operator. Returns the clause's new head."""
    start = _predicate_start(rest) if operator.lemma == "be" else _verb_start(operator, rest)
    size = start
    is_named = rest[0].xpos in ("PRP", "NNP")
    own = ("else",) if is_named else ("else", "here", "there")  # Is the food here good?
    while size > 1 and (rest[size - 1].upos == "ADV" or is_negator(rest[size - 1])):
        if rest[size - 1].lower in own:
            break
        size -= 1
    subject = rest[:size]
    if not subject or subject[0].upos in ("ADP", "SCONJ"):
        return head
    if head is not operator:
        head = operator.replace(head, "xcomp")
    verb = rest[start]
    if operator.lemma != "be" or shape(verb) in ("gerund", "participle", "past"):
        verb = verb.head if verb.head and verb.relation in ("aux", "cop") else verb
        if verb not in rest[start:]:
            verb = rest[start]
        if not is_verb(rest[start]):
            verb.upos, verb.xpos, verb.features = "VERB", "VB", {}
        head = verb.replace(operator, "aux")
    nouns = [token for token in subject if _is_nominal(token)] or subject
    top = max(nouns, key=lambda noun: (noun.head not in subject, len(noun.subtree())))
    for token in rest:  # Cut the arcs between the subject and the rest.
        if token is top:
            token.attach(head, "nsubj")
        elif token in subject and token.head not in subject:
            token.attach(top, "compound")
        elif token not in subject and token is not head and token.head in subject:
            token.attach(head, token.deprel if token.relation in ("obj", "advmod") else "xcomp")
    return head


def _is_nominal(token: Token) -> bool:
    return token.upos in NOMINAL_TAGS and token.xpos != "PRP$"


def _boundaries(words: Sequence[Token]) -> list[int]:
    """The places where the subject may end: after a noun, and after an adverb that follows one."""
    found: list[int] = []
    for at, (left, right) in enumerate(pairwise(words), 1):
        is_alone = at == 1 and left.lower in _DEMONSTRATIVES and right.upos != "NOUN"
        is_gerund = at == 1 and shape(left) == "gerund" and right.upos in ("VERB", "ADJ", "ADV")
        is_passed = at - 1 in found and (left.upos == "ADV" or is_negator(left))
        is_predeterminer = at == 1 and left.lower in _QUANTIFIERS and right.upos != "ADP"
        if is_predeterminer and not is_verb(right) and right.xpos != "PRP":
            continue
        if not right.is_glued and (_is_nominal(left) or is_alone or is_gerund or is_passed):
            found.append(at)
    return found


def _verb_start(operator: Token, words: Sequence[Token]) -> int:
    """Where the verbs start, after an inverted auxiliary. Or else 0."""
    ends = _boundaries(words)
    if operator.lemma == "have":
        return next((at for at in ends if is_verb(words[at]) and words[at].xpos != "VBG"), 0)
    bare = [at for at in ends if words[at].lower == words[at].lemma]
    verbs = [at for at in bare if is_verb(words[at]) and words[at].relation != "acl"]
    # In *did the dogs bark*, the verb may be tagged as the last noun of a compound.
    nouns = [
        at
        for at in bare
        if words[at].xpos == "NN" and all(t.upos != "NOUN" for t in words[at + 1 : at + 2])
    ]
    likes = [at for at in bare if (words[at].lower, words[at].xpos) == ("like", "IN")]
    return [*verbs, *likes, *nouns, 0][0]


def _predicate_start(words: Sequence[Token]) -> int:
    """Where the predicate starts, after an inverted *be*. Or else 0."""
    ends, inner = _boundaries(words), len(words)
    for at in ends:
        word, is_last = words[at], all(t.upos != "NOUN" for t in words[at + 1 : at + 2])
        if word.lower == "whether" and at < inner:
            return at
        if word.xpos in ("WP", "WDT", "PRP") or word.lower == "that":
            inner = min(inner, at)  # A relative clause starts, and may have any of these.
        is_predicative = word.upos in ("ADJ", "VERB", "AUX") and (is_last or at > 1)
        is_nominal = word.upos in ("DET", "NUM") or word.xpos in ("PRP$", "WRB", "RBR")
        if at < inner and (is_predicative or is_nominal):
            return at
    if inner < len(words):
        later = range(inner + 2, len(words))
        free = [at for at in later if all(t.upos != "NOUN" for t in words[at + 1 : at + 2])]
        return max((at for at in free if words[at].upos == "ADJ"), default=0)
    if words[0].lower in _DEMONSTRATIVES and any(word.lower == "of" for word in words[2:3]):
        return 1  # Is that part of it?
    places = [at for at in ends if words[at].upos in ("ADP", "SCONJ") and words[at].lower != "of"]
    is_pronoun = 1 in ends and words[0].upos != "NOUN"
    return places[0] if places else 1 if is_pronoun else max(ends, default=0)
