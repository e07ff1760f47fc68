"""Putting the Romance lexicons in order: one entry a headword, with its plainest forms first."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping

from treesay.core.conventions import Entries, Entry
from treesay.core.orthography import shared_prefix
from treesay.core.ud import join_feats, parse_feats

_LONGEST_ENDING = 8  # By which a verb is matched with others that may conjugate alike.
_MODELS_TRIED = 12  # For each length of ending.


def tidied(entries: Entries, pronominal_endings: Mapping[str, str]) -> Entries:
    """The entries without abbreviations, and with participles and verbs under their own lemmas."""
    found: Entries = {}
    participles: Entries = {}
    for (lemma, upos), entry in entries.items():
        if upos == "ADJ" and (verb := entries.get((lemma, "VERB"))):
            entry, moved = _own_and_participial(lemma, entry, verb)
            if plain := [
                form for feats, form in moved if "Fem" not in feats and "Plur" not in feats
            ]:
                participles[plain[0], upos] = moved
        if upos != "VERB":
            rows = [row for row in entry if "." in lemma or "." not in row[1]]
            entry = sorted(rows, key=lambda row: -shared_prefix(lemma, row[1]))
        elif ("VerbForm=Inf", f"{lemma}se") in entry and ("VerbForm=Inf", lemma) not in entry:
            lemma = f"{lemma}se"  # It has only the forms with a clitic.
        if entry and not lemma.isdigit():
            found[lemma, upos] = entry
    return participles | _plain_verbs(found, pronominal_endings) | found


def without_variants(entry: Entry, variants: Mapping[str, str]) -> Entry:
    """The entry less each form that has a rival in its cell with the preferred letters."""
    rows = set(entry)
    return [
        (feats, form)
        for feats, form in entry
        if not any(
            old in form and (feats, new.join(form.rsplit(old, 1))) in rows
            for old, new in variants.items()
        )
    ]


def as_adjective(verb: Entry) -> Entry:
    """The verb's past participle, with only an adjective's features."""
    rows = ((parse_feats(feats), form) for feats, form in verb if "Gender=" in feats)
    names = {"Gender", "Number"}
    return [(join_feats({k: has[k] for k in has.keys() & names}), form) for has, form in rows]


def _own_and_participial(lemma: str, adjective: Entry, verb: Entry) -> tuple[Entry, Entry]:
    """Lexicons list a participle under its infinitive, which may be an adjective too: *tendre*."""
    if all(form != lemma for _, form in adjective):
        return [], adjective
    participles = {form for _, form in as_adjective(verb)}
    own = [row for row in adjective if row[1] not in participles]
    return own, [row for row in adjective if row[1] in participles]


def _plain_verbs(entries: Entries, pronominal_endings: Mapping[str, str]) -> Entries:
    """Entries for verbs that are listed only with their clitic: *arrepentir*, *accorgere*.

    The lexicons give those few cells. Each takes the conjugation of the verb with the longest
    ending in common that accounts for them all.
    """
    by_ending = defaultdict(list)
    verbs = [lemma for lemma, upos in entries if upos == "VERB"]
    for verb in verbs:
        for length in range(2, _LONGEST_ENDING):
            by_ending[verb[-length:]].append(verb)
    found: Entries = {}
    for verb in verbs:
        ending = next((e for e in pronominal_endings if verb.endswith(e)), None)
        plain = ending and verb.removesuffix(ending) + pronominal_endings[ending]
        if not plain or (plain, "VERB") in entries:
            continue
        lengths = range(_LONGEST_ENDING, 1, -1)
        for model in (m for n in lengths for m in by_ending[plain[-n:]][:_MODELS_TRIED]):
            entry = _by_analogy(plain, model, entries[model, "VERB"])
            if entry and _accounts_for(entry, entries[verb, "VERB"]):
                found[plain, "VERB"] = entry
                break
    return found


def _by_analogy(lemma: str, model: str, entry: Entry) -> Entry:
    """The model's entry with the lemma's stem, or nothing if the model's own stem changes."""
    shared = shared_prefix(lemma[::-1], model[::-1])
    old, new = model[:-shared], lemma[:-shared]
    if not all(form.startswith(old) for _, form in entry):
        return []
    return [(feats, new + form[len(old) :]) for feats, form in entry]


def _accounts_for(plain: Entry, pronominal: Entry) -> bool:
    """Whether each cell has a pronominal form that is the plain one, with or without a clitic."""
    fits: defaultdict[str, bool] = defaultdict(bool)
    for feats, form in pronominal:
        hosts = [_unaccented(host) for cell, host in plain if cell == feats]
        fits[feats] |= any(
            _unaccented(form).startswith(host[:-1]) and len(form) <= len(host) + 2 for host in hosts
        )
    return all(fits.values())


def _unaccented(form: str) -> str:
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in form)
