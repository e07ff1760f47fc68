"""Active and passive: moving a clause's subject, object and agent."""

from collections.abc import Sequence

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en.transform.arguments import detach_adverbials, find_agent, find_by, find_object
from treesay.lang.en.transform.clauses import Clause, is_asking, shape
from treesay.lang.en.transform.polarity import negate_subject
from treesay.lang.en.transform.subjects import (
    agreement_with,
    is_postposed,
    put_subject_first,
    set_case,
    stand_in,
    unshare,
)

_WITHOUT_PASSIVE = ("be", "become", "cost", "have", "lack", "resemble")
_WITH_BARE_INFINITIVE = ("hear", "help", "make", "see")
_ONLY_PASSIVE = ("say", "rumor", "rumour", "repute", "mean")  # Before an infinitive.
_GOALS = ("to", "into", "onto")
_RECIPROCALS = ("each other", "one another")
_PLACING = ("put", "place", "set", "lay", "leave", "keep", "throw", "hang")
_PARTICLES = ("away", "back", "down", "home", "in", "off", "on", "out", "over", "up")


def obstacle(tokens: Tokens, clauses: Sequence[Clause], clause: Clause, passive: bool) -> str:
    """Why a clause cannot have this voice, or "" if it can."""
    subject = clause.first.subject
    if clause.switches.passive == passive:
        return ""
    if subject is None or subject.relation == "expl":
        return "has no subject to move"
    if clause.head.relation == "acl":
        return "is a relative clause"
    group = _verb_run(tokens, clauses, clause)
    if len(tokens.of(clause.first.head, "nsubj")) > 1 and not tokens.of(clause.first.head, "cop"):
        return "is parsed with two subjects"
    if not passive and clause.lemma in _ONLY_PASSIVE and tokens.of(clause.head, "xcomp"):
        return "has a verb with no active before an infinitive"
    if not passive:
        return "" if find_agent(tokens, group[-1]) else "has no agent, with 'by', to be its subject"
    if clause.main is None or clause.main.lemma in _WITHOUT_PASSIVE:
        return "has a verb with no passive"
    if (target := find_object(tokens, group[-1])) is None:
        return "has no object to be its subject"
    if tokens.precedes(target, clause.verbs[0]) and not clause.was_inverted:
        return "has its object before its subject"
    is_reciprocal = " ".join(t.lower for t in tokens.phrase(target)) in _RECIPROCALS
    is_reflexive = is_reciprocal or target.lower.endswith(("self", "selves"))
    return "has only a reflexive object" if is_reflexive else ""


def set_voice(
    tokens: Tokens, clauses: Sequence[Clause], chosen: Sequence[Clause], passive: bool
) -> None:
    """Turn the chosen clauses round. A conjunct that shared a subject which moves gets its own."""
    chosen = [clause for clause in chosen if clause.switches.passive != passive]
    runs = {clause: _verb_run(tokens, clauses, clause) for clause in chosen}
    inner = {clause for run in runs.values() for clause in run[1:]}
    parted = [c for c in clauses if c.host and c not in inner and {c, c.host, c.first} & {*chosen}]
    for clause in reversed(parted):
        if subject := clause.first.subject:
            unshare(tokens, clause, subject)
    for clause in (clause for clause in chosen if clause not in inner):
        run = runs[clause]
        if is_postposed(tokens, clause):
            put_subject_first(tokens, clause)
        (_make_passive if passive else _make_active)(tokens, clause, run[-1])
        for member in run:
            member.set(passive=passive)
            member.is_rearranged = True
            member.agreement = agreement_with(tokens, clause.subject) if clause.subject else {}
        negate_subject(tokens, clause)
        if not passive and (at := clauses.index(clause)):
            _share_subject(tokens, clause, clauses[at - 1])


def _verb_run(tokens: Tokens, clauses: Sequence[Clause], clause: Clause) -> list[Clause]:
    """The clause, and the verbs joined straight to it, whose object it shares: *own and run it*."""
    run = [clause]
    for other in clauses:
        between = tokens[tokens.index(run[-1].verbs[-1]) + 1 : tokens.index(other.verbs[0])]
        is_next = other.host is run[-1] and all(t.relation in ("cc", "punct") for t in between)
        if is_next and other.switches.passive == clause.switches.passive and len(other.verbs) == 1:
            run.append(other)
    return run


def _is_particle(token: Token) -> bool:
    is_adverb = token.relation == "advmod" and token.lower in _PARTICLES and not token.children
    return is_adverb or token.deprel == "compound:prt"


def _make_passive(tokens: Tokens, clause: Clause, last: Clause) -> None:
    agent, target = clause.subject, find_object(tokens, last)
    if agent is None or target is None:
        return
    if target.head and target.relation == "nsubj":
        target.head.deprel = "xcomp"
    by = Token("by", "by", "ADP", xpos="IN")
    old, new = _lifted(tokens, agent), _lifted(tokens, target)
    is_fronted = tokens.precedes(target, clause.verbs[0])
    end = _end_of_complements(tokens, last, target, new)
    if is_asking(agent):  # Who was it written by?
        tokens.put_after(end, by)
        _move(tokens, new, tokens.index(old[-1]) + 1)
        clause.inverted = True
    else:
        tokens.put_after(end, by)
        if not is_fronted:
            _move(tokens, new, tokens.index(old[0]))
        _move(tokens, old, tokens.index(by) + 1)
        set_case(tokens, agent, "Acc")
        if is_fronted:  # What was written by her?
            clause.inverted = clause.was_inverted = False
    by.attach(agent.attach(last.head, "obl:agent"), "case")
    clause.subject = target.attach(clause.head, "nsubj:pass")
    set_case(tokens, target, "Nom")
    for verb in _infinitives(tokens, last):
        first = min([verb, *tokens.of(verb, "aux", "cop")], key=tokens.index)
        if shape(first) == "bare" and not verb.has("to"):
            tokens.put_before(first, Token("to", "to", "PART", xpos="TO").attach(verb, "mark"))


def _end_of_complements(tokens: Tokens, clause: Clause, target: Token, moved: list[Token]) -> Token:
    """The token after which the agent goes: the verb, or the last of what must stay close to it."""
    end = clause.verbs[-1]
    for token in tokens.of(clause.head, "compound", "obj", "iobj", "xcomp", "obl", "advmod"):
        words = tokens.phrase(token, [target])
        following = next((t for t in tokens.after(end) if t not in moved), None)
        if token is target or words[0] is not following:
            continue
        is_short = len(words) < 6 and not any(t.upos in ("VERB", "AUX") for t in words)
        is_placed = clause.lemma in _PLACING and end is clause.verbs[-1]
        is_goal = token.relation == "obl" and (words[0].lower in _GOALS or is_placed)
        is_close = is_short and (is_goal or token.relation == "xcomp")
        if is_close or _is_particle(token) or token.relation == "obj":
            end = words[-1]
    return end


def _make_active(tokens: Tokens, clause: Clause, last: Clause) -> None:
    target, agent = clause.subject, find_agent(tokens, last)
    if agent is None or target is None or (by := find_by(tokens, agent)) is None:
        return
    is_fronted = tokens.precedes(agent, clause.verbs[0])
    detach_adverbials(tokens, agent, last.head)
    old, new = _lifted(tokens, target), [t for t in _lifted(tokens, agent) if t is not by]
    end, is_pronoun = last.verbs[-1], len(old) == 1 and target.upos == "PRON"
    after = tokens.next(end)
    if after and after is not by and after.head is last.head and not after.children:
        # Gave it up, gave up the plan, looked at it.
        is_light = is_pronoun or (after.relation == "advmod" and len(old) < 4)
        is_passed = not is_light if _is_particle(after) else after.upos == "ADP"
        end = after if is_passed else end
    tokens.put_before(new[0], by)
    if is_fronted:  # Who wrote it?
        clause.inverted = clause.was_inverted = False
    else:
        _move(tokens, [by, *new], tokens.index(old[-1]) + 1)
    if is_asking(target):  # What did she write?
        clause.inverted = True
    else:
        _move(tokens, old, tokens.index(end) + 1)
        set_case(tokens, target, "Acc")
    tokens.drop(by)
    target.attach(last.head, "iobj" if tokens.of(last.head, "obj") else "obj")
    clause.subject = agent.attach(clause.head, "nsubj")
    set_case(tokens, agent, "Nom")
    for verb in _infinitives(tokens, last) if last.lemma != "help" else ():
        tokens.drop(*(mark for mark in tokens.of(verb, "mark") if mark.lower == "to"))


def _infinitives(tokens: Tokens, clause: Clause) -> list[Token]:
    """The complements that have *to* only in the passive: *made him go*, *was made to go*."""
    return tokens.of(clause.head, "xcomp") if clause.lemma in _WITH_BARE_INFINITIVE else []


def _share_subject(tokens: Tokens, clause: Clause, earlier: Clause) -> None:
    """Leave out a subject that only repeats that of the clause before."""
    subject, first = clause.subject, earlier.first.subject
    if subject is None or first is None or clause.head.relation != "conj" or clause.was_inverted:
        return
    words = tokens.phrase(subject)
    before = tokens.previous(words[0])
    if before is None or before.relation != "cc":
        return
    if [t.lower for t in words] == [t.lower for t in stand_in(tokens, first)[1]]:
        tokens.drop(*words)
        clause.subject, clause.host, clause.inverted = None, earlier, False


def _lifted(tokens: Tokens, head: Token) -> list[Token]:
    """A phrase that is to move, once the comma that closed it is gone."""
    phrase = tokens.phrase(head)
    after = tokens.next(phrase[-1])
    if after and after.form == "," and _ends_set_off(tokens, phrase):
        tokens.drop(after)
    return phrase


def _move(tokens: Tokens, phrase: list[Token], at: int) -> None:
    """Move a phrase, and close an apposition or a clause at its end with a comma."""
    before, after = tokens.previous(phrase[0]), tokens.next(phrase[-1])
    is_open = _ends_set_off(tokens, phrase)
    tokens.put(at, phrase)
    last, following = phrase[-1], tokens.next(phrase[-1])
    if is_open and following and following.form[0].isalnum():
        tokens.put_after(last, Token.mark(",", last))
    if last.form.endswith(".") and last.upos != "PUNCT":  # One stop ends both it and the sentence.
        if following and following.form == ".":
            tokens.drop(following)
        elif before and (after is None or after.root is not last.root):
            end = max(last.root.subtree(), key=tokens.index)
            tokens.put_after(end, Token.mark(".", last.root))
    if before and before.form == "," and (then := tokens.next(before)) and then.form in ",.!?;":
        tokens.drop(before)


def _ends_set_off(tokens: Tokens, phrase: list[Token]) -> bool:
    for token in phrase:
        if token.relation in ("appos", "acl", "nmod", "amod", "advcl") and token.head in phrase:
            words = tokens.phrase(token)
            before = tokens.previous(words[0])
            if words[-1] is phrase[-1] and before in phrase and before and before.form == ",":
                return True
    return False
