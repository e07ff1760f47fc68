"""Negation, and the words that go with it or with a question: *any*, *no*, *never*, *yet*."""

from collections.abc import Iterator

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en.transform.clauses import Clause, is_modal, is_negator
from treesay.lang.en.transform.subjects import agreement_with
from treesay.lang.en.word_classes import may_be_mass

_ENDINGS = ("one", "body", "thing", "where")
_ANY_TO_SOME = {f"any{ending}": f"some{ending}" for ending in ("", *_ENDINGS)}
_SOME_TO_ANY = {some: word for word, some in _ANY_TO_SOME.items()}
_NO_TO_SOME = {f"no{ending}": f"some{ending}" for ending in _ENDINGS} | {"none": "some"}
_ANY_TO_NO = {f"any{ending}": f"no{ending}" for ending in ("", *_ENDINGS)} | {"anyone": "nobody"}
_NEGATIVE = ("no", "never", "neither", "nor", *_NO_TO_SOME)
_ARGUMENTS = ("nsubj", "obj", "iobj", "advmod", "xcomp")
_OWN_SCOPE = ("acl", "advcl", "parataxis", "csubj", "appos")


def set_negated(tokens: Tokens, clause: Clause, negated: bool) -> None:
    if clause.lemma == "let" and (us := tokens.next(clause.head)) and us.lower == "'s":
        _set_after_lets(tokens, us, negated)
        return
    negatives = list(_negative_words(tokens, clause))
    if negated and not (clause.switches.negated or negatives):
        clause.set(negated=True)
        _deny(tokens, clause)
    elif not negated and (clause.switches.negated or negatives):
        for token in negatives if not clause.switches.negated else ():
            _make_positive(tokens, token)
        for token in tokens.of(clause.head, "advmod", "cc"):
            if token.lower in ("never", "nor", "neither") and token in negatives:
                _make_positive(tokens, token)
        if any(token.lower in ("never", "nor", "neither", "and") for token in negatives):
            clause.inverted &= clause.switches.question
        if clause.subject and clause.subject.has("both"):
            clause.agreement, clause.is_rearranged = agreement_with(tokens, clause.subject), True
        clause.set(negated=False)
        if not clause.switches.question:
            affirm(tokens, clause)


def _set_after_lets(tokens: Tokens, us: Token, negated: bool) -> None:
    after = tokens.next(us)
    if after and is_negator(after):
        tokens.drop(*[after] * (not negated))
    elif negated:
        negator = Token("not", "not", "PART", "advmod", {"Polarity": "Neg"}, "RB")
        tokens.put_after(us, negator.attach(us.head))


def is_negative(tokens: Tokens, clause: Clause) -> bool:
    return clause.switches.negated or any(_negative_words(tokens, clause))


def affirm(tokens: Tokens, clause: Clause) -> None:
    """Replace the words that only a negation or a question allows."""
    for token in list(_scope(tokens, clause)):
        if token not in tokens:
            continue
        before, is_adverb = tokens.previous(token), token.relation == "advmod"
        is_medial = tokens.precedes(clause.verbs[0], token)
        after, is_own = tokens.next(token), token.head is clause.head
        if token.lower == "any" and after and _is_time_limit(after):
            tokens.drop(token, after)
        elif token.lower == "any" and is_adverb:
            tokens.drop(token)
        elif token.lower in _ANY_TO_SOME and not _is_free_choice(tokens, clause, token):
            _rename(token, _ANY_TO_SOME[token.lower])
        elif token.lower == "yet" and after and after.lower in ("another", "again", "to"):
            continue
        elif is_adverb and is_medial and token.lower in ("yet", "either"):
            _rename(token, "already" if token.lower == "yet" else "too")
        elif token.lower in ("anymore", "whatsoever") or (is_own and token.lower == "ever"):
            tokens.drop(token)
        elif before and (before.lower, token.lower) == ("at", "all"):
            is_adverbial = {token.relation, before.relation} & {"advmod", "obl"}
            tokens.drop(*[before, token] if is_adverbial and not tokens.of(token, "nmod") else [])


def _is_free_choice(tokens: Tokens, clause: Clause, word: Token) -> bool:
    """Whether *any* needs no negation: *would recommend it to anyone*, *better than anything*."""
    noun = word.head if word.head and word.relation == "det" else word
    is_oblique = noun.relation in ("obl", "nmod")
    is_open = clause.switches.modal in ("would", "can", "could") or tokens.of(noun, "acl")
    return noun.has("than") or bool(is_oblique and is_open)


def _is_time_limit(word: Token) -> bool:
    """Whether it is the *more* of *not any more*, or the *longer* of *not any longer*."""
    return word.lower in ("more", "longer") and word.relation == "advmod"


def negate_subject(tokens: Tokens, clause: Clause) -> None:
    """Put a clause's negation into a subject with *any*: *nobody was seen*, *nothing is ever*."""
    never = [token for token in tokens.of(clause.head, "advmod") if token.lower == "never"]
    if not (clause.subject and (clause.switches.negated or never)) or clause.switches.question:
        return
    for token in [clause.subject, *tokens.of(clause.subject, "det")]:
        if token.lower in _ANY_TO_NO:
            is_alone = token.lower == "any" and token is clause.subject
            _rename(token, "none" if is_alone else _ANY_TO_NO[token.lower])
            clause.set(negated=False)
            for adverb in never:
                _rename(adverb, "ever")


def _deny(tokens: Tokens, clause: Clause) -> None:
    """Replace the words that do not go under a negation."""
    head = clause.head
    arguments = [t for t in tokens.of(head, "obj", "nsubj", "advmod") if t is not clause.subject]
    later = [t for t in arguments if tokens.precedes(clause.verbs[0], t) or t.lower == "already"]
    for argument in later:
        for token in [argument, *tokens.of(argument, "det")]:
            after = tokens.next(token)
            if token.lower in _SOME_TO_ANY:
                _rename(token, _SOME_TO_ANY[token.lower])
            elif token.lower == "already":
                _rename(token, "yet")
            elif token.lower == "too" and not (after and after.form[0].isalnum()):
                _rename(token, "either")


def _negative_words(tokens: Tokens, clause: Clause) -> Iterator[Token]:
    """The words other than *not* that make a whole clause negative."""
    head = clause.head
    arguments = [t for t in tokens.of(head, *_ARGUMENTS) if t.upos not in ("VERB", "AUX")]
    arguments += [t for verb in clause.verbs if verb is not head for t in tokens.of(verb, "advmod")]
    if clause.host and clause.first.subject:
        arguments.append(clause.first.subject)
    for argument in [head, *arguments]:
        for token in [argument, *tokens.of(argument, "det", "advmod", "cc")]:
            if token.lower in _NEGATIVE and (token is argument or token not in arguments):
                yield token


def _make_positive(tokens: Tokens, token: Token) -> None:
    if token not in tokens or token.lower not in _NEGATIVE:
        return
    after, noun = tokens.next(token), token.head
    if token.lower == "neither" and noun:
        for conjunct in tokens.of(noun, "conj"):
            for cc in (t for t in tokens.of(conjunct, "cc") if t.lower == "nor"):
                _rename(cc, "and")
        alone = "so" if token.relation == "advmod" else "each"
        _rename(token, "both" if tokens.of(noun, "conj") else alone)
    elif token.lower == "nor":
        _rename(token, "and")
    elif token.lower in _NO_TO_SOME:
        _rename(token, _NO_TO_SOME[token.lower])
    elif token.lower == "no" and after and after.lower in ("one", "longer"):
        tokens.drop(token)
        _rename(after, "someone" if after.lower == "one" else "still")
    elif token.relation == "det" and noun and noun.upos in ("NOUN", "PROPN"):
        is_countable = noun.features.get("Number") == "Sing" and not may_be_mass(noun.lemma)
        _rename(token, "a" if is_countable else "some")
        token.features = {"Definite": "Ind", "PronType": "Art"} if is_countable else {}
    else:
        tokens.drop(token)


def _scope(tokens: Tokens, clause: Clause) -> Iterator[Token]:
    """A clause's words, less those of clauses and phrases that could allow *any* themselves."""
    found = [clause.head]
    for token in found:
        yield token
        for child in token.children:
            is_joined = token is clause.head and child.relation == "conj"
            is_clause = is_joined or child.relation in _OWN_SCOPE
            is_free = not tokens.precedes(clause.verbs[0], child) and token is clause.head
            is_free |= any(map(is_modal, child.children))  # It could be any day.
            if not (is_clause or is_free or child.has("not", "without", "than", "if", "whether")):
                found.append(child)
    last = tokens.phrase(clause.head, tokens.of(clause.head, "conj"))[-1]
    if last.lower == "yet" and last not in found and not (last.head and last.head.has("not")):
        yield last


def _rename(token: Token, lemma: str) -> None:
    token.form = token.lemma = lemma
