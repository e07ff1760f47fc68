"""Finding what a change of voice moves: an active clause's object, a passive one's agent."""

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en import numerals, word_classes
from treesay.lang.en.transform.clauses import Clause, shape

_TIMES = (
    "monday tuesday wednesday thursday friday saturday sunday january february march april may "
    "june july august september october november december noon midnight morning evening night "
    "today tomorrow then now time end day week month year am pm far way"
)
_NOT_AGENTS = frozenset(_TIMES.split())
# These need no article as subjects, and yet say how after *by*.
_MEANS = ("air", "chance", "default", "email", "force", "hand", "land", "mail", "mistake", "post")


def find_object(tokens: Tokens, clause: Clause) -> Token | None:
    """The first object, which a passive makes its subject. It may be that of a joined verb."""
    objects = tokens.of(clause.head, "iobj", "obj")
    for other in [clause.host] if clause.host else []:
        objects += [t for t in tokens.of(other.head, "obj") if tokens.precedes(clause.head, t)]
    objects = [t for t in objects if not tokens.of(t, "case", "mark") or t.has("'s")]
    for small in tokens.of(clause.head, "ccomp"):  # spaCy's *made him happy*.
        verbs = [small, *tokens.of(small, "aux", "cop")]
        is_finite = any(shape(verb) in ("present", "past") for verb in verbs)
        if not is_finite and all(mark.lower == "to" for mark in tokens.of(small, "mark")):
            objects += tokens.of(small, "nsubj")
    return next(iter(objects), None)


def find_agent(tokens: Tokens, clause: Clause) -> Token | None:
    """The phrase with *by* that says who acts. A parser may attach it to any word before it."""
    infinitives = [t for t in tokens.of(clause.head, "xcomp", "advcl") if t.has("to")]
    heads = [t for t in (*tokens.of(clause.head, "xcomp"), *infinitives) if not _is_passive(t)]
    heads = [clause.head, *heads, *tokens.of(clause.head, "obj")]
    heads += [clause.host.head] if clause.host else []
    phrases = [phrase for head in heads for phrase in tokens.of(head, "obl", "nmod")]
    phrases += [inner for phrase in phrases for inner in tokens.of(phrase, "nmod")]
    own = [t for t in phrases if t.head is clause.head or tokens.precedes(clause.head, t)]
    agents = [phrase for phrase in own if find_by(tokens, phrase) and _may_act(phrase)]
    return min(agents, key=lambda agent: agent.deprel != "obl:agent", default=None)


def _is_passive(verb: Token) -> bool:
    return any(child.deprel == "aux:pass" for child in verb.children)


def find_by(tokens: Tokens, phrase: Token) -> Token | None:
    return next((t for t in tokens.of(phrase, "case", "mark") if t.lower == "by"), None)


def _may_act(noun: Token) -> bool:
    """Whether a noun after *by* is neither a time, an amount nor a means: *by noon*, *by post*."""
    relations = {child.relation for child in noun.children}
    is_amount = noun.form[0].isdigit() and not any(t.has("of") for t in noun.children)
    if is_amount or _is_time(noun) or (noun.upos == "VERB" and "det" not in relations):
        return False
    is_bare = noun.upos == "NOUN" and noun.features.get("Number") == "Sing" and noun.form.islower()
    if not is_bare or relations & {"det", "amod", "compound"} or noun.has("'s"):
        return True
    if any(t.deprel == "nmod:poss" or t.has("of", "among", "between") for t in noun.children):
        return True
    is_whole = word_classes.is_person(noun.lemma) or word_classes.may_be_mass(noun.lemma)
    return noun.deprel == "obl:agent" and is_whole and noun.lemma not in _MEANS


def _is_time(noun: Token) -> bool:
    is_name = any(child.relation == "flat" for child in noun.children)
    return numerals.is_year(noun.lower) or (noun.lemma.lower() in _NOT_AGENTS and not is_name)


def detach_adverbials(tokens: Tokens, agent: Token, verb: Token) -> None:
    """Give the verb what a parser gave to its agent: a date, or a place after a name."""
    for word in reversed(tokens.phrase(agent)):
        if word.relation != "nmod" or tokens.precedes(word, agent) or word.has("of", "from"):
            continue
        is_dating = _is_time(word) and word.has("in", "on", "at", "since")
        is_placing = word.head is agent and agent.upos in ("PROPN", "PRON") and not agent.has("the")
        is_last = tokens.phrase(word)[-1] is tokens.phrase(agent)[-1]
        if is_last and (is_dating or (is_placing and not agent.lower.endswith(("one", "body")))):
            word.attach(verb, "obl")
