"""Subjects: what a verb takes from them, their case, and saying a shared one again."""

from treesay.compose.edit.tokens import Token, Tokens, copied
from treesay.core.tree import Dependents
from treesay.core.ud import parse_feats
from treesay.lang.en import numerals, word_classes
from treesay.lang.en.closed_class import PRONOUNS
from treesay.lang.en.exceptions import PLURAL_NOUNS
from treesay.lang.en.syntax import subject_agreement
from treesay.lang.en.transform.clauses import FLOATING_QUANTIFIERS, Clause, is_verb, shape

_SINGULAR = {"Number": "Sing", "Person": "3"}
_PLURAL = {"Number": "Plur", "Person": "3"}
_PERSONAL = {
    form: lemma for lemma, own in PRONOUNS.items() for form in (lemma.lower(), own.accusative)
} | {"u": "you", "em": "they", "'em": "they"}
_PLURAL_WORDS = ("these", "those", "others", "two", *numerals.QUANTIFIERS, *PLURAL_NOUNS)
# These have the number of the noun after *of*.
_PARTITIVES = (
    *("all", "any", "half", "lot", "majority", "more", "most", "percent", "plenty", "rest"),
    *("some", "%"),
)


def agreement(tokens: Tokens, clause: Clause) -> dict[str, str]:
    """The number and person of a clause's operator: as it shows them, or else its subject's."""
    subject, operator = clause.first.subject, [*clause.borrowed, *clause.verbs][0]
    if subject and subject.lower in ("there", "who", "what", "which", "that"):
        subject = _controller(tokens, clause.first, subject)
    if subject is None and clause.first.head.has("here"):
        subject = clause.first.head
    if subject and subject.lower in _PERSONAL and not tokens.of(subject, "conj"):
        return agreement_with(tokens, subject)
    if shown := _shown(operator):
        return shown
    if clause.host and clause.host.agreement:
        return clause.host.agreement
    if "Number" in operator.features and not (subject and tokens.of(subject, "conj")):
        return {name: operator.features.get(name, "3") for name in _PLURAL}
    return agreement_with(tokens, subject) if subject else _PLURAL


def agreement_with(tokens: Tokens, subject: Token) -> dict[str, str]:
    """The number and person that a phrase gives its verb."""
    word, is_alone = subject.lower, not tokens.of(subject, "conj")
    if subject.upos in ("VERB", "AUX") or subject.relation == "csubj":
        return _SINGULAR
    if word in _PERSONAL and is_alone and (subject.upos != "PROPN" or word == "i"):
        own = parse_feats(PRONOUNS[_PERSONAL[word]].feats)
        return {name: own.get(name, "Plur") for name in _PLURAL}
    if subject.lemma.lower() in _PARTITIVES and is_alone:
        for whole in (t for t in tokens.of(subject, "nmod") if t.has("of")):
            return agreement_with(tokens, whole) | {"Person": "3"}
        if word in ("all", "most", "some") and not tokens.of(subject, "acl"):
            return _PLURAL
    if subject.upos == "PROPN" and subject.has("united", "unite") and is_alone:
        return _SINGULAR
    is_numeral = subject.upos == "NUM" and not numerals.is_year(word)
    is_counted = subject.has("many", "several", "both", "few") and not subject.has("a")
    if word in _PLURAL_WORDS or is_counted or (is_numeral and numerals.number_of(word) == "Plur"):
        return _PLURAL
    if not is_alone and not any(tokens.of(t, "cc") for t in tokens.of(subject, "conj")):
        return _PLURAL
    if subject.head is None:
        return _PLURAL if subject.features.get("Number") == "Plur" else _SINGULAR
    words = [subject.head.word._replace(head=0), *(t.word for t in subject.subtree())]
    return subject_agreement(subject.word, Dependents(words), True) or _SINGULAR


def set_case(tokens: Tokens, phrase: Token, case: str) -> None:
    """Give a phrase's personal pronouns the case Nom or Acc."""
    for token in [phrase, *tokens.of(phrase, "conj")]:
        if token.lower in _PERSONAL and token.upos == "PRON":
            lemma = _PERSONAL[token.lower]
            form = lemma if case == "Nom" else PRONOUNS[lemma].accusative
            token.features["Case"] = case
            if form.lower() != token.lower != "u":
                token.form, token.lemma = form, lemma
        elif token.lower == "whom" and case == "Nom":
            token.form = "who"


def stand_in(tokens: Tokens, subject: Token) -> tuple[Token, list[Token]]:
    """The head and the tokens of a second mention: a pronoun, or the noun if its gender is open."""
    lemma = _PERSONAL.get(subject.lower) if subject.upos == "PRON" else None
    conjuncts = [subject, *tokens.of(subject, "conj")]
    if agreement_with(tokens, subject)["Number"] == "Plur":
        persons = {_PERSONAL.get(token.lower) for token in conjuncts if token.upos == "PRON"}
        lemma = "we" if persons & {"I", "we"} else "you" if "you" in persons else "they"
    elif subject.lower.endswith(("one", "body")) and subject.upos == "PRON":
        lemma = "they"
    elif subject.upos == "NOUN" and word_classes.is_person(subject.lemma):
        lemma = {"Masc": "he", "Fem": "she"}.get(word_classes.gender(subject.lemma) or "")
    elif subject.upos != "PROPN" and subject.lower != "there":
        lemma = lemma or "it"
    if lemma:
        features = parse_feats(PRONOUNS[lemma].feats) | {"Case": "Nom", "PronType": "Prs"}
        pronoun = Token(lemma, lemma, "PRON", features=features, xpos="PRP")
        return pronoun, [pronoun]
    extras = [t for t in tokens.of(subject, "acl", "appos", "nmod") if tokens.precedes(subject, t)]
    copies = copied(tokens.phrase(subject, extras))
    for copy in copies.values():
        if copy.deprel == "det" and copy.lemma == "a":
            copy.form = copy.lemma = "the"
            copy.features["Definite"] = "Def"
        elif copy.upos != "PROPN" and copy.lemma.islower():
            copy.form = copy.form.lower()
    return copies[subject], list(copies.values())


def unshare(tokens: Tokens, clause: Clause, subject: Token) -> None:
    """Give a conjunct a subject of its own, which stands for the one that it shared."""
    head, words = stand_in(tokens, subject)
    start = clause.verbs[0]
    adverbs = [t for t in tokens.of(clause.head, "advmod") if t.lower not in ("then", "so")]
    while (before := tokens.previous(start)) and before in adverbs:
        start = before
    tokens.put_before(start, *words)
    clause.subject = head.attach(clause.head, "nsubj:pass" if clause.switches.passive else "nsubj")
    clause.inverted = clause.first.inverted
    clause.host, clause.is_rearranged = None, True


def float_quantifier(tokens: Tokens, clause: Clause) -> None:
    """Let the *all* of *they all go* be placed as an adverb is: *they have all gone*."""
    word = tokens.previous(clause.verbs[0])
    is_floating = word and word.lower in FLOATING_QUANTIFIERS and word.head is clause.subject
    if word and is_floating and not clause.is_operator(clause.verbs[0]):
        word.attach(clause.head, "advmod")


def is_postposed(tokens: Tokens, clause: Clause) -> bool:
    """Whether the subject follows the whole verb group: *here is the key*, *said Kim*."""
    subject = clause.subject
    return not (subject is None or clause.was_inverted or tokens.precedes(subject, clause.verbs[0]))


def put_subject_first(tokens: Tokens, clause: Clause) -> None:
    """Swap a postposed subject with the phrase that is before the verbs."""
    subject = tokens.phrase(clause.subject) if clause.subject else []
    start = end = tokens.index(clause.verbs[0])
    own = set(clause.head.subtree())
    while start and (token := tokens[start - 1]) in own:
        if token.form in ',;:"”' or token.relation in ("cc", "discourse", "mark"):
            break
        start -= 1
    tokens.put_before(subject[0], *tokens[start:end])
    tokens.put_before(clause.verbs[0], *subject)
    if clause.subject:
        clause.agreement = agreement_with(tokens, clause.subject)
    clause.is_rearranged = True


def _shown(operator: Token) -> dict[str, str]:
    form, is_present = operator.lower, shape(operator) == "present"
    if operator.lemma == "be":
        if form in ("am", "'m", "m"):
            return {"Number": "Sing", "Person": "1"}
        return _SINGULAR if form.endswith("s") else _PLURAL if form.endswith("re") else {}
    if not is_present or (operator.upos == "AUX" and operator.lemma not in ("do", "have")):
        return {}
    return _PLURAL if form in (operator.lemma, "'ve") else _SINGULAR if form.endswith("s") else {}


def _controller(tokens: Tokens, clause: Clause, subject: Token) -> Token:
    """The word that a verb agrees with, if its subject is *there* or a wh-word."""
    head = clause.head
    if subject.lower == "there":
        below = [head, *tokens.of(head, "xcomp")]
        nouns = [t for verb in below for t in tokens.of(verb, "nsubj", "obj", "xcomp")]
        return next((t for t in [*nouns, head] if t is not subject and not is_verb(t)), subject)
    if head.relation == "acl" and head.head:
        return head.head
    return head if subject.lower != "that" and head.upos in ("NOUN", "PROPN") else subject
