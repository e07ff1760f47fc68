"""Saying a parsed Romance clause in another tense, as the builder would say that tense."""

import re
from dataclasses import replace
from itertools import takewhile

from treesay.compose.nodes import Node
from treesay.compose.phrase import Switches, Tense
from treesay.core.errors import doubt
from treesay.lang.romance.agreement import Controller, Controllers, dependents, is_bound
from treesay.lang.romance.transform.clause import RomanceClause, bare, is_participle
from treesay.lang.romance.transform.sequence import follow_tense
from treesay.lang.romance.verb_group import PARTICIPLE, auxiliary_chain, finite_form, takes_be
from treesay.lang.und.transform.slips import read_as


def set_tense(clause: RomanceClause, tense: Tense) -> None:
    if clause.finite is None:
        return  # It follows the clause whose auxiliary it shares.
    clause.check_indicative(*["Cnd"] * (tense != "future"))
    was, finite, language = clause.switches(), clause.finite, clause.language
    if was.tense == tense:
        return
    clause.check_lemma(finite)
    for verb in clause.verbs[1 : 1 + (clause.is_compound or clause.has_future_auxiliary)]:
        is_listed = read_as(clause.wording, verb, "Part" if clause.is_compound else "Inf")
        if not (is_listed or re.fullmatch(rf"[\w-]*(?:{language.verbs.infinitive})", verb.lemma)):
            raise clause.refusal(verb, f"has the lemma {verb.lemma!r}, which is no infinitive")
    if finite.features["Mood"] == "Ind":
        follow_tense(clause, was.tense, tense)
    # *Ç'a été* is as rare as a compound tense of a periphrasis.
    subject = bare(clause.own_subject) if clause.own_subject else ""
    is_lasting = subject in language.pronouns.like_predicate or finite.lemma in (
        language.verbs.imperfective
    )
    is_lasting |= bool(clause.periphrasis) and not clause.has_future_auxiliary
    wanted = replace(was, tense=tense, progressive=is_lasting)
    cell, is_compound = finite_form(language, wanted, finite.features["Mood"])
    cell |= {name: finite.features[name] for name in ("Person", "Number")}
    if clause.has_future_auxiliary or (clause.is_compound and not is_compound):
        _drop_auxiliary(clause, cell)
        return
    enclitics = clause.freed_enclitics()
    if is_compound and not clause.is_compound:
        finite = _add_auxiliary(clause, enclitics)
    clause.inflect(finite, cell)
    clause.fuse(finite, enclitics)


def _drop_auxiliary(clause: RomanceClause, cell: dict[str, str]) -> None:
    """Put the next verb in the auxiliary's place, and make those that shared it finite too."""
    wording, (auxiliary, verb, *_) = clause.wording, clause.verbs
    if clause.language.verbs.agreeing_objects != "none":
        _restore_gender(clause)
    for other in [*clause.borrowers(), clause]:
        enclitics = other.freed_enclitics()
        if other is clause:
            inner = RomanceClause(wording, clause.head)
            inner.verbs = clause.verbs[1:]
            enclitics += inner.freed_enclitics()
            for clitic in inner.proclitics():
                wording.move(clitic, auxiliary)
            wording.move(verb, auxiliary)
            wording.remove([auxiliary])
        first = verb if other is clause else other.verbs[0]
        for clitic in reversed(enclitics):
            wording.move(clitic, first, after=True)
        other.inflect(first, cell)
        other.fuse(first, enclitics)


def _restore_gender(clause: RomanceClause) -> None:
    """*L'a vue* is *la voit*: only the participle shows which pronoun was elided."""
    ending = re.search("(?:[éiust]e|a)$", clause.head.pin or "")
    for clitic in clause.proclitics() if ending and is_participle(clause.head) else ():
        if clause.wording.written[clitic][-1] in "'’" and clitic.pin in ("le", "lo"):
            clitic.features["Gender"] = "Fem"
            clause.wording.write(clitic, "la")


def _add_auxiliary(clause: RomanceClause, enclitics: list[Node]) -> Node:
    """Put the perfect's auxiliary in the finite verb's place, and make that verb a participle."""
    wording, verbs, head = clause.wording, clause.language.verbs, clause.head
    verb, *rest = clause.verbs
    subject, is_reflexive = _subject(clause), clause.is_reflexive
    rest = [] if verb.deprel == "cop" else rest  # A cleft's copula may hang from another verb.
    is_passive = bool(rest) and is_participle(rest[0]) and verb is not head
    if is_passive:
        verb.lemma, verb.deprel = verbs.passive, "aux:pass"  # *Viene letto* is *è stato letto*.
    main = rest[-1] if rest and not is_passive else verb
    objects = [n for n in dependents(head, "obj") if not is_bound(n) and main is head]
    is_doing = main.lemma in verbs.aspectual and dependents(head, "xcomp")
    with_be = takes_be(verbs, main.lemma, bool(objects or is_doing), is_reflexive)
    modal = verb.lemma if main is not verb and not is_reflexive else None
    switches = Switches(perfect=True, modal=modal, passive=bool(modal) and len(rest) > 1)
    auxiliary = auxiliary_chain(verbs, Node(main.lemma, "VERB"), {}, switches, with_be)[0]
    last = [verb, *enclitics, *_inside_adverbs(clause, [verb, *enclitics][-1])][-1]
    auxiliary.pin = auxiliary.lemma
    wording.add(auxiliary, head, verb)
    wording.move(verb, last, after=True)
    controllers = Controllers(clause.language, wording.realiser.inflector)
    is_invariable = verb is not head and auxiliary.lemma == verbs.perfect
    agreed = Controller() if is_invariable else controllers.participle(verb, head, subject, None)
    values = agreed.nominal
    if "Gender" not in values:
        values["Gender"] = _guessed_gender(clause)
    clause.inflect(verb, PARTICIPLE | values)
    return auxiliary


def _inside_adverbs(clause: RomanceClause, start: Node) -> list[Node]:
    """The words after a finite verb that stay before its participle: *n'a pas encore* dormi."""
    language, wording = clause.language, clause.wording
    adverbs, negation = language.adverbs, language.negation
    is_negated = any(node.pin == negation.before for node in clause.head.children)
    inside = adverbs.placed | {negation.after} if language.verbs.compound_past else set()
    inside -= set() if is_negated else negation.only_if_negated
    inside -= set() if clause.head in clause.verbs else adverbs.before_main_verb
    after = wording.after(start)

    def is_inside(node: Node) -> bool:
        head = wording.heads.get(node)
        if node.pin == negation.after or head is None:
            return head is not None
        is_grading = head.pin in inside and head in after[after.index(node) :][:2]
        if node.pin in adverbs.before_main_verb and _measures_object(clause, node):
            return False
        is_light = all(c.upos == "ADV" and c in wording.before(node) for c in node.children)
        is_own = head is clause.head or head in clause.verbs or head.pin == negation.after
        is_adverb = node.upos in ("ADV", "PRON") and is_light and not clause.is_comparative(node)
        return is_adverb and ((node.pin in inside and is_own) or (is_grading and is_inside(head)))

    own = [n for n in after if n.pin == negation.after and wording.heads.get(n) is clause.head]
    end = after.index(own[0]) + 1 if own and is_negated else 0  # *N'a en effet pas* dormi.
    return after[:end] + list(takewhile(is_inside, after[end:]))


def _measures_object(clause: RomanceClause, adverb: Node) -> bool:
    """Whether an adverb starts the direct object, whatever its head: *beaucoup de pain*."""
    links = [n for n in clause.wording.after(adverb)[:1] if n.pin == clause.language.nouns.of]
    return any(link in noun.children for link in links for noun in dependents(clause.head, "obj"))


def _subject(clause: RomanceClause) -> Controller:
    """What a new participle agrees with. A predicate may show a gender that the subject hides."""
    assert clause.finite
    subject, head, verbal = clause.subject, clause.head, clause.finite.features
    own = Controller(verbal["Person"], verbal["Number"])
    if subject and subject.upos == "PROPN" and "Gender" not in subject.features:
        for word in dependents(subject, "det", "amod", "appos"):
            subject.features |= {k: v for k, v in word.features.items() if k == "Gender"}
    if subject and subject.deprel != "expl:subj":
        inflector = clause.wording.realiser.inflector
        found = Controllers(clause.language, inflector).controller(subject)
        is_shared = found.verbal == own.verbal or subject is clause.own_subject
        own = own._replace(gender=found.gender) if is_shared else own
    predicates = [head] if head is not clause.finite else dependents(head, "xcomp")
    for word in predicates if not dependents(head, "obj") else ():
        is_named = word.upos == "NOUN" and not subject and own.person == "3"  # *È stata una festa*.
        if is_named or word.upos == "ADJ" or word.features.get("VerbForm") == "Part":
            shown = word.features
            own = own._replace(gender=shown.get("Gender", own.gender))
            own = own._replace(number=shown.get("Number", own.number))
    return own


def _guessed_gender(clause: RomanceClause) -> str:
    assert clause.subject
    name = clause.wording.written[clause.subject]
    gender = "Fem" if re.search(clause.language.nouns.feminine_names, name) else "Masc"
    fault = f"the participle agrees with {name!r}, whose gender the model guessed to be {gender}"
    doubt(clause.wording.place, fault, "give the name a Gender")
    return gender
