"""Adding and removing the negation of a parsed Romance clause."""

from itertools import takewhile

from treesay.compose.nodes import Node, dependents
from treesay.compose.phrase import Switches
from treesay.lang.romance.transform.articles import negate_articles, restore_articles
from treesay.lang.romance.transform.clause import RomanceClause
from treesay.lang.romance.transform.negators import (
    is_restrictive,
    negative_words,
    plain_negators,
    preverbal_adverbs,
)
from treesay.lang.romance.transform.sequence import follow_negation
from treesay.lang.romance.verb_group import VerbGroup, imperative_form
from treesay.lang.und.transform.clause import find_phrase, substitute


def set_negated(clause: RomanceClause, negated: bool, shifts_mood: bool = True) -> None:
    """`shifts_mood` lets a complement clause follow, as an edit of one word does not."""
    negators, words = plain_negators(clause), list(negative_words(clause))
    kept = clause.language.negation.before if is_restrictive(clause) else None
    negating = [node for node in negators if node.pin != kept]
    is_negated = bool(words or negating)
    if clause.finite is None and clause.lender:
        _join(clause, negated)
    if negated and not is_negated and clause.finite:
        _negate(clause, negators)
    elif is_negated and not negated:
        _affirm(clause, negating, words)
    if shifts_mood and negated != is_negated:
        follow_negation(clause, negated)


def _join(clause: RomanceClause, negated: bool) -> None:
    """A verb that shares a negated auxiliary is joined by *nor*."""
    language = clause.language
    for word in dependents(clause.head, "cc") if negated else ():
        if word.pin == language.clauses.conjunction:
            substitute(clause.wording, [word], language.negation.nor)
            negate_articles(clause)


def _negate(clause: RomanceClause, negators: list[Node]) -> None:
    wording, negation, head = clause.wording, clause.language.negation, clause.head
    verb, adverbs = clause.verbs[0], clause.language.adverbs
    word = _change_to_negatives(clause)
    if word and not negation.after and wording.at(word) < wording.at(verb):
        return  # It needs no negator: *nadie viene*, *tampoco viene*.
    for adverb in preverbal_adverbs(clause)[:1]:
        if adverb.pin in adverbs.preverbal - adverbs.before_negator and not adverb.children:
            wording.move(adverb, _group_end(clause), after=True)
    if not negators:
        start = [*clause.proclitics(), verb][0]
        enclitics = clause.enclitics()
        negators = [wording.add(_negator(negation.before), head, start)]
        if verb.features["Mood"] == "Imp" or (enclitics and not negation.after):
            _rearrange(clause, negators[0], True)
    if negation.after and not word:
        last = [verb, *clause.enclitics()][-1]
        early = takewhile(lambda node: node.pin in adverbs.before_negator, wording.after(last))
        wording.add(_negator(negation.after), head, [last, *early][-1], after=True)
    negate_articles(clause)


def _group_end(clause: RomanceClause) -> Node:
    """The last verb, or the last pronoun that is written on to it."""
    last = clause.verbs[-1]
    glued = takewhile(
        lambda node: node.upos == "PRON" and clause.wording.is_glued(node),
        clause.wording.after(last),
    )
    return [last, *glued][-1]


def _change_to_negatives(clause: RomanceClause) -> Node | None:
    """Change words such as *already* and *somebody*, and return one that now negates the clause."""
    wording, language, found = clause.wording, clause.language, None
    words = clause.words()
    runs = {phrase: list(find_phrase(words, phrase)) for phrase in language.negation.negatives}
    for phrase, negative in language.negation.negatives.items():
        is_negator = negative in language.negation.affirmatives
        for run in runs[phrase]:
            top = next(node for node in run if wording.heads.get(node) not in run)
            is_second = found and is_negator and phrase not in language.negation.still
            if is_second or not _is_in_scope(clause, top, is_negator):
                continue
            substitute(wording, run, negative)
            found = found or (top if is_negator else None)
            is_late = wording.heads[top] in clause.verbs[1:] and top.deprel == "obj"
            if negative in language.adverbs.before_main_verb and is_late and not top.children:
                wording.move(top, clause.verbs[1])  # *N'a rien vu*.
    return found


def _is_in_scope(clause: RomanceClause, word: Node, is_negator: bool) -> bool:
    """Whether the clause's negation reaches a word, which would become a negator or *yet*."""
    wording, verb = clause.wording, clause.verbs[0]
    phrase = wording.heads[word] if word.deprel == "det" else word
    head = wording.heads.get(phrase)
    if head not in (clause.head, *clause.verbs, *dependents(clause.head, "xcomp")):
        return False
    is_still = word.pin in clause.language.negation.still
    if is_still and any(_is_increase(clause, node) for node in wording.after(word)[:1]):
        return False
    if word.pin in clause.language.nouns.light_adverbs and head and head.upos == "ADJ":
        return wording.after(word)[:1] != [head]  # *Aussi grand*.
    if wording.at(word) > wording.at(verb):
        return phrase is word or phrase.deprel in ("nsubj", "obj")
    is_over = clause.is_compound or verb.features.get("Tense") == "Past"
    if word in preverbal_adverbs(clause):
        return not is_negator if is_still else is_negator or is_over
    return is_negator and phrase is clause.own_subject


def _is_increase(clause: RomanceClause, word: Node) -> bool:
    """Whether *still* before this word means *even* or *another*: *encore mieux*."""
    is_counted = word.upos == "NUM" or word.features.get("Degree") == "Cmp"
    return is_counted or word.pin in clause.language.negation.increases


def _negator(form: str) -> Node:
    return Node(form, "ADV", {"Polarity": "Neg"}, form, "advmod")


def _affirm(clause: RomanceClause, negators: list[Node], words: list[list[Node]]) -> None:
    wording, language, negation = clause.wording, clause.language, clause.language.negation
    _check_affirmable(clause)
    if not negators and not negation.after:  # *Nunca lo hagas* is as *no lo hagas*.
        dropped = {word for word, other in negation.affirmatives.items() if not other}
        adverbs = [node for node in preverbal_adverbs(clause) if node.pin in dropped]
        negators, words = adverbs[:1], [run for run in words if run != adverbs[:1]]
    is_command = bool(negators) and _is_prohibition(clause, negators[0])
    _change_companions(clause, negators)
    for run in words:
        phrase, noun = " ".join(node.pin or "" for node in run), wording.heads.get(run[0])
        if run[0] not in wording.nodes:
            continue
        if phrase == negation.nor and noun:
            is_first = noun.deprel != "conj" and dependents(noun, "conj")
            substitute(wording, run, "" if is_first else language.clauses.conjunction)
        elif negation.affirmatives[phrase] or (noun and run[0].deprel == "advmod"):
            is_degree = clause.is_comparative(run[0])
            substitute(wording, run, phrase if is_degree else negation.affirmatives[phrase])
            if run[0] in wording.nodes and _is_early_object(clause, run[0]):
                for node in reversed(wording.span(run[0])):
                    wording.move(node, clause.verbs[-1], after=True)
    restore_articles(clause)
    is_initial = bool(negators) and _is_initial(clause, negators[0])
    if is_command or (is_initial and clause.finite and clause.proclitics()):
        _rearrange(clause, negators[0], False)
    wording.remove(node for node in negators if node in wording.heads)


def _check_affirmable(clause: RomanceClause) -> None:
    """Raise for *not this but that*, and for a French noun that has *ni* as its only determiner."""
    wording, negation = clause.wording, clause.language.negation
    for node in wording.span(clause.head):
        noun = wording.heads.get(node) if negation.article and node.pin == negation.nor else None
        is_bare = noun and noun.upos == "NOUN" and not dependents(noun, "det", "case")
        if node.pin in negation.corrective or is_bare:
            raise clause.refusal(node, "cannot stand without the negation")


def _is_early_object(clause: RomanceClause, word: Node) -> bool:
    """Whether a pronoun stands among the verbs, as only *rien* can."""
    at = clause.wording.at
    return word.upos != "ADV" and at(clause.verbs[0]) < at(word) < at(clause.verbs[-1])


def _change_companions(clause: RomanceClause, negators: list[Node]) -> None:
    """Change the adverbs that need a negation, or have another sense without one: *yet*."""
    wording, language = clause.wording, clause.language
    companions, words = language.negation.companions, clause.words()
    found = {phrase: list(find_phrase(words, phrase)) for phrase in companions}
    for phrase, other in companions.items():
        for run in (run for run in found[phrase] if set(run) <= set(wording.nodes)):
            is_beside = {*wording.before(run[0])[:1], *wording.after(run[-1])[:1]} & {*negators}
            is_own = any(wording.heads.get(node) is clause.head for node in run)
            is_own &= wording.at(run[0]) > wording.at(clause.verbs[0])
            is_own &= all(node.pin != "," for node in wording.before(run[0])[:1])
            is_degree = clause.is_comparative(run[0])
            if (is_beside or is_own) and clause.head not in run and not is_degree:
                substitute(wording, run, other)


def _is_initial(clause: RomanceClause, word: Node) -> bool:
    """Whether nothing before a word would draw a clitic to the front of its verb."""
    subject = clause.own_subject
    is_neutral = subject and not clause.language.attracts_clitics(subject)
    neutral = set(subject.walk() if subject and is_neutral else ())
    return all(node.upos == "PUNCT" or node in neutral for node in clause.wording.before(word))


def _is_prohibition(clause: RomanceClause, negator: Node) -> bool:
    """Whether the verb is a negated imperative, which may have another mood's form."""
    own, kind = clause.verbs[0].features, clause.language.clauses.negative_imperative
    is_wish = clause.is_subordinate or not all(
        node.upos in ("PUNCT", "CCONJ", "INTJ") or node.deprel in ("vocative", "discourse")
        for node in clause.wording.before(negator)[:1]
    )
    is_addressed = (own.get("Person"), own.get("Number")) != ("1", "Sing") and not is_wish
    is_subjunctive = (own.get("Mood"), own.get("Tense")) == ("Sub", "Pres") and is_addressed
    return own.get("Mood") == "Imp" or (kind == "subjunctive" and is_subjunctive)


def _rearrange(clause: RomanceClause, negator: Node, negated: bool) -> None:
    """Give an imperative its form, and the clitics the side of the verb that they now take."""
    wording, language, verb = clause.wording, clause.language, clause.verbs[0]
    clitics = [*clause.proclitics(), *clause.freed_enclitics()]
    person = {name: verb.features[name] for name in ("Person", "Number")}
    if verb.features["Mood"] == "Imp" or (not negated and _is_prohibition(clause, negator)):
        form = imperative_form(language, Switches(negated=negated), Node("", "PRON", person))
        is_same = form.items() <= verb.features.items() and not clitics
        if not is_same:
            clause.inflect(verb, form if form["VerbForm"] == "Inf" else person | form)
    else:
        clause.inflect(verb, {k: v for k, v in verb.features.items() if k != "Voice"})
    group = VerbGroup(language, [verb], clitics, [negator] * negated, is_initial=not negated)
    order = [node for node in group.in_order() if node is not negator]
    for node in reversed(order):
        wording.move(node, negator, after=True)
    clause.fuse(verb, order[order.index(verb) + 1 :])
