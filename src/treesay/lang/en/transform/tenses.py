"""Tense, aspect and modals: the switches that a request comes to, given those that a clause has."""

from treesay.compose.edit.tokens import Token, Tokens
from treesay.compose.edit.transformation import Transformation
from treesay.compose.phrase import Tense
from treesay.lang.en.transform.clauses import SUBJECTS, Clause
from treesay.lang.en.verb_group import MODALS_WITHOUT_PAST

SWITCHES = ("tense", "modal", "perfect", "progressive")

_PRESENT_MODALS = {"could": "can", "might": "may"}


def fixed_phrase(tokens: Tokens, clause: Clause, name: str, value: object) -> str:
    """The idiom that keeps a clause from taking a switch, or "" if there is none."""
    first, last, was = clause.verbs[0], clause.verbs[-1], clause.was
    between = [token.lower for token in tokens[tokens.index(first) : tokens.index(last)]]
    after = tokens.next(last)
    has_infinitive = after and after.lower in ("to", "na") and after.relation == "mark"
    if was.perfect and last.lower == clause.lemma and "better" in between:
        return "had better"
    if was.modal in ("need", "dare") and name in ("negated", "tense") and value is not True:
        return f"{was.modal} not"
    is_intention = has_infinitive and last.lower in ("going", "gon")
    if is_intention and name == "progressive" and not value:
        return "going to"
    is_habit = has_infinitive and last.lower == "used" and not was.passive
    return "used to" if is_habit and name in SWITCHES and value not in ("past", False, "") else ""


def set_tense(tokens: Tokens, clause: Clause, wanted: Transformation) -> bool:
    """Give a clause the wanted tense, aspect and modal. Returns whether it is still finite."""
    if wanted.modal is not None:
        _set_modal(clause, wanted.modal, wanted.tense)
    elif wanted.tense and clause.borrowed and _is_paraphrased(clause):
        return False
    elif wanted.tense and not _paraphrase(tokens, clause, wanted.tense):
        _shift(clause, wanted.tense, is_named=wanted.word is not None)
    clause.set(**{k: v for k, v in wanted.switches.items() if k in ("perfect", "progressive")})
    return True


def _is_paraphrased(clause: Clause) -> bool:
    """Whether the modal that a clause borrows has given way to *able to* or *have to*."""
    lender = clause
    while lender.borrowed and lender.host:
        lender = lender.host
    return lender.was.modal in ("can", "could", "must") and lender.switches.modal is None


def _set_modal(clause: Clause, modal: str, tense: Tense | None) -> None:
    was = clause.switches
    if modal == "will" and tense != "past":
        clause.set(tense="future", modal=None)
    elif modal == "might" and (tense or was.tense) == "past":
        clause.set(tense="present", modal=modal, perfect=True)  # Alone, it is no longer a past.
    elif was.modal in ("might", *MODALS_WITHOUT_PAST) and was.perfect and not modal:
        clause.set(tense=tense or "past", modal=None, perfect=False)
    else:
        is_past = was.tense == "past" or (was.modal == "could" and not modal)
        clause.set(tense=tense or ("past" if is_past else "present"), modal=modal or None)


def _shift(clause: Clause, tense: Tense, is_named: bool) -> None:
    """Change the tense. A modal with no form for it stays as it is."""
    modal = clause.switches.modal
    if modal is None or (modal == "shall" and tense != "future"):
        clause.set(tense=tense, modal=None)
    elif modal == "would" and is_named and tense != "past":
        clause.set(tense="future", modal=None)
    elif tense == "present":
        perfect = clause.switches.perfect and modal not in MODALS_WITHOUT_PAST
        clause.set(modal=_PRESENT_MODALS.get(modal, modal), perfect=perfect)
    elif tense == "past" and modal in ("can", "may", *MODALS_WITHOUT_PAST):
        clause.set(tense="past")


def _paraphrase(tokens: Tokens, clause: Clause, tense: Tense) -> bool:
    """Say a modal that lacks the tense as *be able to* or *have to*. Returns whether it did."""
    now = clause.switches
    # *Must be tired* is an inference, whose past is *must have been*.
    is_inference = tense == "past" and (clause.lemma == "be" or now.progressive)
    if now.perfect or clause.borrowed:
        return False
    if now.modal in ("can", "could") and tense == "future":
        words = [Token("", "be", "AUX", "cop"), Token("able", "able", "ADJ", xpos="JJ")]
    elif now.modal == "must" and tense != "present" and not (now.negated or is_inference):
        words = [Token("", "have", "VERB")]
    else:
        return False
    words[0].form, words[0].features = words[0].lemma, {"VerbForm": "Inf"}
    _put_above(tokens, clause, words)
    clause.head, clause.main, clause.verbs = words[-1], words[0], [clause.verbs[0], words[0]]
    clause.set(tense=tense, modal=None, progressive=False, passive=False)
    return True


def restore_can(tokens: Tokens, clause: Clause) -> bool:
    """Say *will be able to* as *can*, whose future it is. Returns whether the clause had it."""
    able, modal = clause.head, clause.verbs[0]
    marker, verbs = tokens.next(able), tokens.of(able, "xcomp")
    if [word.lemma for word in (*clause.verbs, able)] != ["will", "be", "able"]:
        return False
    if not (marker and marker.lower == "to" and verbs) or tokens.previous(able) is not clause.main:
        return False
    if any(not tokens.of(other, *SUBJECTS) for other in tokens.of(able, "conj")):
        return False
    verbs[0].replace(able, "aux")
    tokens.drop(able, marker, clause.verbs[1])
    is_cut = modal.lower == "wo"
    modal.form, modal.lemma, modal.is_glued = "ca" if is_cut else "can", "can", False
    if clause.negator and tokens.next(modal) is clause.negator:
        clause.negator.is_glued = True  # Can't, or cannot.
    return True


def _put_above(tokens: Tokens, clause: Clause, words: list[Token]) -> None:
    """Put words and *to* after a clause's modal, with the last of them as the clause's head."""
    old, head = clause.head, words[-1]
    marker = Token("to", "to", "PART", "mark", xpos="TO")
    head.replace(old, "xcomp" if clause.verbs[1:] else "aux")
    for word in [*words[:-1], marker]:
        word.attach(head)
    if not clause.verbs[1:]:
        subject = tokens.phrase(clause.subject)[-1:] if clause.subject else []
        ends = [old, *subject, *filter(None, [clause.negator])]
        tokens.put_after(max(ends, key=tokens.index), *words, marker)
        return
    tokens.put_before(clause.verbs[1], *words, marker)
    for token in [t for t in head.children if t is not old and tokens.precedes(head, t)]:
        is_clause = token.relation in ("conj", "parataxis") and tokens.of(token, "aux", *SUBJECTS)
        if not (is_clause or token.relation == "punct"):
            token.attach(old)
