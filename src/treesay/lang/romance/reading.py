"""Reading a short content tree as the builder's phrases, so that the builder's rules say it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from treesay.compose.phrase import DEFAULT_RELATIVE, Kind, Part, Phrase, Switches, Tense
from treesay.core.expansion import Expansion
from treesay.core.tree import Word
from treesay.core.ud import base_relation, parse_feats
from treesay.lang.romance.rules import Rules

ID = "Id"
"""The feature by which a built node tells which given word it is."""

_KINDS: dict[str, Kind] = {
    "NOUN": "noun",
    "PROPN": "name",
    "PRON": "pronoun",
    "NUM": "number",
    "ADJ": "adjective",
    "ADV": "adverb",
}
_TENSES: dict[str, Tense] = {"Pres": "present", "Past": "past", "Fut": "future"}
_DATIVES = ("iobj", "obl:arg")
_PARTS = ("iobj", "obj", "advmod", "obl", "xcomp", "ccomp", "advcl")


class UnreadableError(Exception):
    """The tree has something that the builder has no phrase for."""


def switches_of(word: Word, request: Mapping[str, str]) -> tuple[Switches, dict[str, str]]:
    """A clause's switches, and the features of its first verb that no switch gives.

    `Tense=Past` alone is the everyday past. With a `Mood` it is the first verb's own, as in UD.
    """
    aspects, tense = request.get("Aspect", "").split(","), request.get("Tense", "Pres")
    mood, is_literal = request.get("Mood", "Ind"), "Mood=" in word.feats
    is_literal = is_literal or tense not in _TENSES
    switches = Switches(
        tense="present" if is_literal or mood == "Imp" else _TENSES[tense],
        perfect="Perf" in aspects,
        progressive="Prog" in aspects,
        passive=request.get("Voice") == "Pass",
        negated=request.get("Polarity") == "Neg",
        question=request.get("ClauseType") == "Int",
        imperative=mood == "Imp",
        end="!" if request.get("ClauseType") == "Exc" else None,
    )
    if mood == "Imp" or not is_literal or request.get("VerbForm") != "Fin":
        return switches, {}
    return switches, {"Mood": mood, "Tense": tense}


class Reader:
    """Reads the given words, with the features and the markers that the model settled on.

    It may pass over a word. Whoever uses the phrase must check that each one is said.
    """

    def __init__(self, expansion: Expansion, language: Rules) -> None:
        self._tree, self._language = expansion, language
        self._given = {word.id: word for word in expansion.given.words}

    def phrase(self, word: Word) -> Phrase:
        """A word with all that is below it, but for its own preposition or subordinator."""
        request = self._tree.requests.get(word.id, {})
        is_clause = word.upos in ("VERB", "AUX") or "VerbForm" in request
        first = self._clause(word, request) if is_clause else self._word(word)
        if not (conjuncts := self._of(word, "conj")):
            return first
        conjunctions = self._of(conjuncts[0], "cc")
        is_shared = not is_clause and self._of(word, "nmod", "acl")  # It may follow both.
        if len(conjuncts) > 1 or not conjunctions or is_shared:
            raise UnreadableError
        return Phrase("coordination", conjunctions[0].lemma, (first, self.phrase(conjuncts[0])))

    def _of(self, word: Word, *relations: str) -> list[Word]:
        """Given dependents, in an order that does not depend on the input's."""
        own = [self._given[w.id] for w in self._tree.of(word, *relations) if w.id in self._given]
        return sorted(
            own, key=lambda w: (relations.index(base_relation(w.deprel)), w.lemma, w.feats)
        )

    def _text(self, words: Sequence[Word]) -> str:
        """The one determiner, preposition or subordinator among these, with its fixed words."""
        fixed = [other.lemma for word in words for other in self._of(word, "fixed")]
        if len(words) > 1 or len(fixed) > 1:
            raise UnreadableError
        return " ".join([*(word.lemma for word in words), *fixed])

    def _marked(self, word: Word) -> Phrase:
        """A phrase with its preposition or subordinator."""
        phrase = self.phrase(word)
        marker = self._text(self._tree.of(word, "mark"))
        is_plain = word.deprel == "ccomp" and not self._of(word, "mark")  # The builder marks it.
        if marker and not (is_plain and "subject" in phrase.roles):
            return Phrase("subordinate", marker, (phrase,))
        is_clause = "VerbForm" in self._tree.requests.get(word.id, {})
        if not is_clause and (marker := self._text(self._of(word, "case"))):
            return Phrase("prep", marker, (phrase,))
        return phrase

    def _word(self, word: Word, modifiers: Sequence[str] = ("advmod", "obl")) -> Phrase:
        own = parse_feats(word.feats)
        negation = self._language.negation
        is_negator = word.upos == "ADV" and word.lemma in (negation.before, negation.after)
        if word.upos not in _KINDS or "Degree" in own or is_negator:
            raise UnreadableError
        kept = () if word.upos == "ADJ" else ("Gender", "Number", "Person")
        features = {name: own[name] for name in kept if name in own} | {ID: str(word.id)}
        parts: list[Part] = [
            self._marked(w) for w in self._of(word, "nummod", "amod", "nmod", *modifiers)
        ]
        parts += map(self._relative, self._of(word, "acl"))
        definite = {"Def": True, "Ind": False}.get(
            self._tree.requests.get(word.id, {}).get("Definite", "")
        )
        roles = {"det": det} if (det := self._text(self._of(word, "det"))) else {}
        lemma = word.lemma
        if word.upos == "PRON" and self.is_reflexive(word):
            lemma = self._language.pronouns.having({}).reflexive
        if det == self._language.nouns.universal and definite:
            parts, roles = [det, *parts], {}
        definite = None if roles else definite
        return Phrase(_KINDS[word.upos], lemma, tuple(parts), features, roles, definite=definite)

    def is_reflexive(self, word: Word) -> bool:
        pronouns = self._language.pronouns
        is_marked = "Reflex=Yes" in word.feats or word.deprel == "expl:pv"
        return is_marked or word.lemma == pronouns.having({}).reflexive

    def _relative(self, word: Word) -> Phrase:
        clauses = self._language.clauses
        lemmas = (clauses.relative_subject, clauses.relative_object)
        gaps = [w for w in self._of(word, "nsubj", "obj") if w.lemma in lemmas]
        request = self._tree.requests.get(word.id, {})
        if len(gaps) != 1 or request.get("VerbForm") != "Fin":
            raise UnreadableError
        about = self._clause(word, request, gaps[0])
        if ("subject" in about.roles) != (gaps[0].deprel == "obj"):
            raise UnreadableError
        return Phrase("relative", DEFAULT_RELATIVE, (about,))

    def _clause(self, word: Word, request: Mapping[str, str], gap: Word | None = None) -> Phrase:
        modal = self._text(self._of(word, "aux")) or None
        form = "Fin" if modal else request.get("VerbForm")
        is_infinitive = form == "Inf" and word.head and self._of(word, "nsubj") == []
        if not (form == "Fin" or is_infinitive) or modal in self._auxiliaries():
            raise UnreadableError
        if modal:
            [given] = self._of(word, "aux")
            own = parse_feats(given.feats)
            request = {
                **request,
                "VerbForm": "Fin",
                **{k: own[k] for k in own.keys() & {"Mood", "Tense"}},
            }
        switches, features = switches_of(given if modal else word, request)
        subject, parts = self._arguments(word, switches, gap)
        reflexives = [w for w in self._of(word, "expl") if self.is_reflexive(w)]
        flags = frozenset(["pronominal"] * bool(reflexives))
        if word.upos in ("VERB", "AUX"):
            verb = Phrase("verb", word.lemma, features=features, flags=flags)
        else:
            copulas = [w.lemma for w in self._tree.of(word, "cop")]
            lemma = copulas[0] if copulas else self._language.verbs.passive
            verb = Phrase("verb", lemma, features=features, flags=flags | {"copula"})
            predicate = self._word(word, ())
            if marker := self._text(self._of(word, "case")):
                predicate = Phrase("prep", marker, (predicate,))
            parts.insert(0, predicate)
        calls = frozenset(["calls subject"] * bool(subject))  # Each given word is said.
        if subject is None and form == "Fin":
            own = parse_feats(word.feats)
            person = {name: own[name] for name in own.keys() & {"Person", "Number"}}
            if switches.imperative and person:
                subject = Phrase(
                    "pronoun", self._language.pronouns.having({"Person": "2"} | person).subject
                )
            elif word.upos == "VERB":
                verb = replace(verb, features=features | person)
        roles = {"verb": verb} | ({"subject": subject} if subject else {})
        switches = replace(switches, modal=modal)
        return Phrase(
            "clause", verb.word, tuple(parts), roles=roles, flags=calls, switches=switches
        )

    def _arguments(
        self, word: Word, switches: Switches, gap: Word | None
    ) -> tuple[Phrase | None, list[Phrase]]:
        """A clause's subject and its other parts, as they are in the active voice."""
        subjects = self._of(word, "nsubj") or [
            w for w in self._of(word, "expl") if w.deprel == "expl:subj"
        ]
        subject = next((self.phrase(w) for w in subjects if w != gap), None)
        parts, agent = [], None
        for part in (w for w in self._of(word, *_PARTS) if w != gap):
            relation = base_relation(part.deprel)
            if part.deprel == "obl:agent":
                agent = self.phrase(part)
            elif relation == "obj":
                parts.append(self.phrase(part))
            elif part.deprel in _DATIVES and not self._of(part, "case"):
                phrase = self.phrase(part)
                parts.insert(0, replace(phrase, features={**phrase.features, "Case": "Dat"}))
            elif relation == "obl" and not self._of(part, "case"):
                raise UnreadableError
            else:
                parts.append(self._marked(part))
        if switches.passive and subject and not self._of(word, "obj"):
            return agent, [*parts, subject]
        return subject, parts

    def _auxiliaries(self) -> Sequence[str]:
        words = self._language.function_words
        return (*words.be, *words.have) if words else ()
