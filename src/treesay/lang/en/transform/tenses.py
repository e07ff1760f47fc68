"""Tense, aspect and modals: the switches that a request comes to, given those that a clause has."""

from treesay.compose.edit.tokens import Token, Tokens
from treesay.compose.edit.transformation import Transformation
from treesay.lang.en.closed_class import PAST_MODALS
from treesay.lang.en.transform.clauses import Clause

_PRESENT_MODALS = {"could": "can", "might": "may"}
# The builder's past of these is a perfect: *should have gone*.
_WITHOUT_PAST = ("must", "ought", "should")


def set_tense(tokens: Tokens, clause: Clause, wanted: Transformation) -> None:
    """Give a clause the wanted tense, aspect and modal."""
    was = clause.switches
    tense, modal, perfect = was.tense, was.modal, was.perfect
    if wanted.modal is not None:
        is_past = tense == "past" or (modal == "could" and not wanted.modal)
        tense = "future" if wanted.modal == "will" else "past" if is_past else "present"
        modal = None if wanted.modal == "will" else wanted.modal or None
        if wanted.modal == "will" and wanted.tense == "past":
            modal = "would"
        tense = tense if wanted.modal == "will" and not modal else wanted.tense or tense
    elif wanted.tense and _paraphrase(tokens, clause, wanted):
        return
    elif wanted.tense == "future":
        is_kept = modal not in (None, "would", "can", "could") and not clause.borrowed
        tense, modal = (tense, modal) if is_kept else ("future", None)
    elif wanted.tense:
        tense, modal = wanted.tense, None if modal == "shall" else modal
        if tense == "present":
            perfect &= modal not in _WITHOUT_PAST
            modal = (
                "will"
                if modal == "would" and wanted.word
                else _PRESENT_MODALS.get(modal or "", modal)
            )
        elif modal in PAST_MODALS.values() and modal not in _WITHOUT_PAST:
            tense = was.tense
    clause.set(tense=tense, modal=modal, perfect=perfect)
    _set_aspect(clause, wanted)


def _set_aspect(clause: Clause, wanted: Transformation) -> None:
    clause.set(**{k: v for k, v in wanted.switches.items() if k in ("perfect", "progressive")})


def _paraphrase(tokens: Tokens, clause: Clause, wanted: Transformation) -> bool:
    """Say a modal that lacks the tense as *be able to* or *have to*. Returns whether it did."""
    was, lemma = clause.switches, clause.main.lemma if clause.main else "do"
    if was.modal in ("can", "could") and wanted.tense == "future":
        words = [Token("be", "be", "AUX", "cop"), Token("able", "able", "ADJ", xpos="JJ")]
    elif was.modal == "must" and wanted.tense != "present" and not (was.negated or was.perfect):
        # *Must be tired* is an inference, whose past is *must have been*.
        if wanted.tense == "past" and (lemma == "be" or was.progressive):
            return False
        words = [Token("have", "have", "VERB")]
    else:
        return False
    if clause.borrowed:
        clause.host = None  # It goes on under the host's *to*, as it is.
        return True
    old, head = clause.head, words[-1]
    head.attach(old.head, old.deprel)
    place = clause.verbs[1] if len(clause.verbs) > 1 else None
    for token in list(old.children):
        is_clause = token.relation in ("conj", "parataxis") and tokens.of(
            token, "nsubj", "expl", "aux"
        )
        if place is None or tokens.precedes(token, place) or is_clause or token.relation == "punct":
            token.attach(head)
    old.attach(head, "xcomp" if place else "aux")
    words[0].features["VerbForm"] = "Inf"
    if words[0] is not head:
        words[0].attach(head)
    marker = Token("to", "to", "PART", xpos="TO").attach(old if place else head, "mark")
    if place:
        tokens.put_before(place, *words, marker)
    else:
        last = clause.subject if clause.was_inverted and clause.subject else old
        ends = [tokens.phrase(last)[-1], *filter(None, [clause.negator])]
        tokens.put_after(max(ends, key=tokens.index), *words, marker)
    clause.head, clause.main, clause.verbs = head, words[0], [clause.verbs[0], words[0]]
    clause.set(tense=wanted.tense, modal=None, perfect=False, progressive=False, passive=False)
    _set_aspect(clause, wanted)
    return True
