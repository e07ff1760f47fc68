"""What the Romance languages' treebanks and lexicons need alike."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import ClassVar

from treesay.core.conventions import Entries, Entry, Lookup
from treesay.core.orthography import shared_prefix
from treesay.core.tree import Sentence
from treesay.core.ud import join_feats, parse_feats
from treesay.lang.und.conventions import TreebankConventions

_LONGEST_ENDING = 8  # By which a verb is matched with others that may conjugate alike.


class RomanceConventions(TreebankConventions):
    subtypes = frozenset(
        {"acl:relcl", "aux:pass", "nsubj:pass", "csubj:pass", "obl:agent", "expl:pv"}
    )
    pronominal_endings: ClassVar[Mapping[str, str]] = {}
    """A pronominal infinitive's ending, and the plain infinitive's."""

    def syntactic_words(self, tokens: list[str]) -> list[str]:
        """Elided words stand alone, as in the treebanks, unless they are part of one word."""
        words = []
        for token in tokens:
            start, mark, rest = token.replace("’", "'").partition("'")
            is_elided = start and rest and (len(rest) > 3 or len(start) < 7)
            words += [start + mark, rest] if is_elided else [token]
        return super().syntactic_words(words)

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        return self._plain_verbs(entries) | entries

    def derive(self, lemma: str, upos: str, lookup: Lookup) -> Entry:
        """A past participle declines as an adjective, listed as one or not."""
        if upos != "ADJ":
            return []
        for ending, infinitives in self.participle_endings.items():
            for infinitive in infinitives if lemma.endswith(ending) else ():
                rows = _participle(lookup(lemma.removesuffix(ending) + infinitive, "VERB"))
                if own := [row for row in rows if row[1].startswith(lemma[:-1])]:
                    return own
        return []

    participle_endings: ClassVar[Mapping[str, Sequence[str]]] = {}
    """A regular past participle's ending, and those that its infinitive may have."""

    def _plain_verbs(self, entries: Entries) -> Entries:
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
            ending = next((e for e in self.pronominal_endings if verb.endswith(e)), None)
            plain = ending and verb.removesuffix(ending) + self.pronominal_endings[ending]
            if not plain or (plain, "VERB") in entries:
                continue
            lengths = range(_LONGEST_ENDING, 1, -1)
            for model in (other for n in lengths for other in by_ending.get(plain[-n:], ())):
                entry = _by_analogy(plain, model, entries[model, "VERB"])
                if entry and _accounts_for(entry, entries[verb, "VERB"]):
                    found[plain, "VERB"] = entry
                    break
        return found


def _participle(verb: Entry) -> Entry:
    rows = ((parse_feats(feats), form) for feats, form in verb if "Gender=" in feats)
    return [
        (join_feats({k: has[k] for k in has.keys() & {"Gender", "Number"}}), f) for has, f in rows
    ]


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
