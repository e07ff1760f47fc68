"""Saying a parsed German or Dutch clause in another tense, as the builder would say that tense."""

from treesay.compose.nodes import Node
from treesay.compose.phrase import Tense
from treesay.lang.germanic import syntax
from treesay.lang.germanic.transform.clause import GermanicClause
from treesay.lang.germanic.verb_group import INFINITIVE, finite_form


def set_tense(clause: GermanicClause, tense: Tense) -> None:
    finite, verbs = clause.finite, clause.tables.verbs
    if finite is None or not syntax.is_finite(finite):
        return  # It follows the clause whose auxiliary it shares.
    clause.check_indicative()
    is_past = finite.features.get("Tense") == "Past"
    infinitives = [verb for verb in clause.chain()[1:] if _is_infinitive(verb)]
    has_auxiliary = finite.lemma == verbs.future and bool(infinitives)
    if has_auxiliary and is_past:
        raise clause.refusal(finite, "is a conditional, which lacks that tense")
    if tense == ("future" if has_auxiliary else "past" if is_past else "present"):
        return
    clause.check_lemma(finite)
    cell = finite_form(tense) | {name: finite.features[name] for name in ("Person", "Number")}
    if has_auxiliary:
        for other in clause.borrowers():
            _make_finite(other, other.chain()[0], cell, _left_bracket(other, clause))
        _make_finite(clause, _outermost(clause, infinitives), cell, finite)
        clause.wording.remove([finite])
        _join_particle(clause)
    elif tense == "future":
        _add_auxiliary(clause, finite, cell)
    else:
        clause.inflect(finite, cell, clause.is_apart(finite))


def _outermost(clause: GermanicClause, infinitives: list[Node]) -> Node:
    """The one that governs the others: the last in German, but for *wird haben kommen müssen*."""
    first, *rest = sorted(infinitives, key=clause.wording.at)
    is_double = first.lemma == clause.tables.verbs.have and first is not clause.head
    if clause.tables.is_cluster_descending:
        return first if is_double else [first, *rest][-1]
    return rest[0] if rest and first is clause.head else first


def _join_particle(clause: GermanicClause) -> None:
    """Write a particle on to its infinitive, now that no verb parts them: *op moeten bellen*."""
    verb, particle = clause.head, clause.particle(clause.head)
    if particle and _is_infinitive(verb) and clause.wording.after(particle)[:1] == [verb]:
        verb.lemma = f"{particle.pin}{verb.pin}"
        clause.wording.remove([particle])
        clause.wording.write(verb, verb.lemma)


def _is_infinitive(verb: Node) -> bool:
    form = verb.features.get("VerbForm")
    return form == "Inf" or (not form and verb.lemma.replace("_", "") == verb.pin)


def _left_bracket(clause: GermanicClause, lender: GermanicClause) -> Node | None:
    """The word after which a clause that shared an auxiliary has its finite verb, if it moves."""
    wording, subject = clause.wording, clause.own_subject
    if lender.is_verb_final:
        return None
    return wording.span(subject)[-1] if subject else clause.middle_field()[0]


def _make_finite(
    clause: GermanicClause, verb: Node, cell: dict[str, str], bracket: Node | None
) -> None:
    """Make an infinitive finite, and put it after `bracket`. It leaves its particle behind."""
    wording, is_second = clause.wording, not (clause.finite and clause.is_verb_final) and bracket
    if "_" not in verb.lemma and not clause.particle(verb):
        verb.lemma = verb.pin or verb.lemma
    particle, is_apart = clause.parts(verb.lemma)[0], clause.is_apart(verb)
    if is_second and particle and not is_apart:
        wording.add(Node(particle, "ADP", pin=particle, deprel="compound:prt"), verb, verb)
    if bracket and (is_second or len(clause.cluster()) < 3 or not clause.tables.has_case):
        is_opener = bracket is clause.finite or bracket.deprel in ("cc", "punct")
        is_subject = clause.own_subject in wording.span(clause.head)[: wording.at(bracket) + 1]
        wording.move(verb, bracket, after=is_opener or is_subject)
    if clause.own_subject:
        cell = cell | clause.agreement(clause.own_subject)
    clause.inflect(verb, cell, is_apart or bool(is_second))


def _add_auxiliary(clause: GermanicClause, verb: Node, cell: dict[str, str]) -> None:
    """Put the future's auxiliary in the finite verb's place, and that verb in the right bracket."""
    wording, tables = clause.wording, clause.tables
    clause.check_whole()
    particle, is_final = clause.particle(verb), clause.is_verb_final
    auxiliary = Node(tables.verbs.future, "AUX", pin=tables.verbs.future, deprel="aux")
    is_shared, is_last = _can_share(clause), _governs_from_the_end(clause, verb)
    if is_final:
        is_last &= tables.is_cluster_descending
        wording.add(auxiliary, clause.head, clause.cluster()[-1 if is_last else 0], after=is_last)
    else:
        place = [verb, *clause.middle_field()[1], *(_later_verbs(clause, verb) * is_last)][-1]
        wording.add(auxiliary, clause.head, verb)
        wording.move(verb, place, after=True)
    if particle and not is_final:
        verb.lemma = f"{particle.pin}_{_root(clause, verb, particle)}"
        wording.remove([particle])
    clause.inflect(verb, INFINITIVE, is_apart=bool(particle and is_final))
    if clause.lexis.split_particle(verb.pin or "") == clause.parts(verb.lemma):
        verb.lemma = verb.lemma.replace("_", "")
    clause.inflect(auxiliary, cell, is_apart=False)
    if is_shared:
        wording.remove([auxiliary])


def _root(clause: GermanicClause, verb: Node, particle: Node) -> str:
    """A verb's lemma without the particle that stands apart, which some treebanks put in it."""
    spelled, rest = clause.parts(verb.lemma)
    if clause.is_apart(verb):
        return rest
    own = particle.pin or ""
    return (spelled + rest).removeprefix("" if (verb.pin or "").startswith(own) else own)


def _governs_from_the_end(clause: GermanicClause, verb: Node) -> bool:
    """Whether a verb comes after the rest of the right bracket, as *sein* in *wird gekommen sein*.

    It does not in *wird haben kommen müssen*. In Dutch it does only after a predicate: *te zien*.
    """
    verbs = clause.tables.verbs
    others = [node for node in clause.cluster() if node is not verb]
    if clause.tables.is_cluster_descending:
        return verb.lemma != verbs.have or sum(map(_is_infinitive, others)) < 2
    is_marked = any(syntax.dependents(node, "mark", "case") for node in others)
    return verb.deprel == "cop" or (verb.lemma in (verbs.be, verbs.have) and is_marked)


def _later_verbs(clause: GermanicClause, verb: Node) -> list[Node]:
    """The right bracket's verbs, with those of conjuncts that share it: *singen und tanzen*."""
    shared = [node for other in clause.borrowers() for node in other.verbs]
    at = clause.wording.at
    return [node for node in (*clause.cluster(), *shared) if at(node) > at(verb)]


def _can_share(clause: GermanicClause) -> bool:
    """Whether a clause can do with the auxiliary of the one before: *wird kommen und essen*."""
    tables = clause.tables
    earlier = GermanicClause(clause.wording, clause.head).earlier  # As it is after its own edit.
    if clause.own_subject or clause.is_verb_final or not (earlier and earlier.finite):
        return False
    assert clause.finite
    opener = clause.wording.before(clause.finite)[0].pin
    negative = (tables.negator, tables.negative)
    is_negated = any((node.pin or "").startswith(negative) for node in earlier.words())
    is_plain = len(earlier.verbs) == 2 and earlier.finite.lemma == tables.verbs.future
    return is_plain and opener in (*tables.conjunctions[:2], ",") and not is_negated
