"""The mood and tense that a main clause's new switches ask of the clauses in it."""

from collections.abc import Iterator

from treesay.compose.nodes import dependents
from treesay.compose.phrase import Switches, Tense
from treesay.lang.romance.transform.clause import RomanceClause
from treesay.lang.romance.verb_group import finite_form

_SIMPLE = {"present": "Pres", "past": "Past", "future": "Fut"}


def follow_tense(main: RomanceClause, old: Tense, new: Tense) -> None:
    """Shift subjunctives: *pide que salgan*, *pidió que salieran*; *cuando llegue, comerá*."""
    clauses = main.language.clauses
    for clause, conjunction in _subordinates(main):
        assert clause.finite
        mood, tense = (clause.finite.features.get(name) for name in ("Mood", "Tense"))
        future = clauses.future_after.get(conjunction, "")
        is_temporal = "subjunctive" in future and clause.head.deprel == "advcl"
        if is_temporal and old == "future" and mood == "Sub" and tense != "Imp":
            is_imperfect = new == "past" and (clause.is_compound or conjunction == clauses.whether)
            _set(clause, "Ind", "Imp" if is_imperfect else _SIMPLE[new])
        elif is_temporal and new == "future" and (mood, tense) == ("Ind", _SIMPLE[old]):
            if conjunction != clauses.whether:
                _set(clause, "Sub", "Fut" if future == "future subjunctive" else "Pres")
        elif mood == "Sub" and clauses.whether not in conjunction.split() and not is_temporal:
            was, cell = (
                finite_form(main.language, Switches(), "Sub", under_past=one == "past")[0]
                for one in (old, new)
            )
            if tense == was["Tense"] != cell["Tense"]:
                _set(clause, "Sub", cell["Tense"])


def follow_negation(main: RomanceClause, negated: bool) -> None:
    """A belief that is denied is subjunctive: *creo que viene*, *no creo que venga*."""
    clauses, governor = main.language.clauses, main.head.lemma
    has_past = clauses.imperfect_subjunctive
    if governor not in clauses.subjunctive_if_negated - clauses.subjunctive_governors:
        return
    for clause, conjunction in _subordinates(main):
        assert clause.finite
        mood, tense = (clause.finite.features.get(name) for name in ("Mood", "Tense"))
        if conjunction != clauses.complementiser or clause.is_prospective:
            continue
        if mood == "Sub" and not negated:
            _set(clause, "Ind", tense or "Pres")
        elif mood == "Ind" and negated and tense == "Pres":
            _set(clause, "Sub", "Pres")
        elif mood == "Ind" and negated and tense in ("Imp", "Past") and has_past:
            _set(clause, "Sub", "Imp")


def _subordinates(main: RomanceClause) -> Iterator[tuple[RomanceClause, str]]:
    """The finite complement and adverbial clauses, with those joined to them, and their markers."""
    wording, governors = main.wording, [main.head]
    for governor in governors:
        governors += dependents(governor, "xcomp")
        for head in dependents(governor, "ccomp", "csubj", "advcl"):
            markers = dependents(head, "mark") or [
                node for node in wording.span(head)[:2] if node.upos == "ADV"
            ]
            words = sorted((word for mark in markers for word in mark.walk()), key=wording.at)
            for other in (head, *dependents(head, "conj")):
                if words and (clause := RomanceClause(wording, other)).finite:
                    yield clause, " ".join(word.pin or "" for word in words)


def _set(clause: RomanceClause, mood: str, tense: str) -> None:
    verb = clause.finite
    if verb and clause.is_listed(verb) and not clause.enclitics():
        person = {name: verb.features[name] for name in ("Person", "Number")}
        clause.inflect(verb, person | {"Mood": mood, "Tense": tense, "VerbForm": "Fin"})
