"""German and Dutch phrases: articles, counting, owning, comparing, and how clauses are embedded."""

from itertools import count
from typing import TYPE_CHECKING

from treesay.compose.grammar import Grammar, marker
from treesay.compose.measures import decimal_sign
from treesay.compose.nodes import LEFT, RIGHT, Flat, Node, flatten, punctuation, raise_standard
from treesay.compose.parts import flagged, innermost, with_first, with_gap
from treesay.compose.phrase import (
    DEFAULT_CONJUNCTION,
    DEFAULT_MARKS,
    DEFAULT_RELATIVE,
    Kind,
    Part,
    Phrase,
)
from treesay.core.errors import TreeError, doubt
from treesay.core.tree import Tree
from treesay.lang.germanic import syntax
from treesay.lang.germanic.clauses import Clauses
from treesay.lang.germanic.coordination import with_subjects
from treesay.lang.germanic.fields import NounPhrase, phrase_field
from treesay.lang.germanic.lexis import Lexis
from treesay.lang.germanic.measures import CLOSE, GENITIVE, GermanicMeasures
from treesay.lang.germanic.nominals import is_cardinal, rewritten_name, rewritten_noun
from treesay.lang.und import counts
from treesay.lang.und.english_words import doubt_english_words
from treesay.lang.und.infinitives import with_experiencer

if TYPE_CHECKING:
    from treesay.realiser import Realiser


class GermanicGrammar(Grammar):
    """It builds the words and orders them. Case and agreement follow in `Germanic.prepare`."""

    lemma_endings = "en"
    measures = GermanicMeasures

    def __init__(self, realiser: "Realiser", lexis: Lexis) -> None:
        super().__init__(realiser)
        self._lexis, self._tables = lexis, lexis.tables
        self._clauses = Clauses(self, lexis)

    def tree(self, phrase: Phrase) -> Tree:
        tree = super().tree(phrase)  # It has doubted any determiner that is not in the tables.
        doubt_english_words(phrase, is_determiner=lambda word: True)
        return tree

    def agreed(self, top: Node) -> Flat:
        return flatten(top, count(1))

    def phrase(self, part: Part, usual: Kind = "noun") -> Phrase:
        if isinstance(part, str):
            if is_cardinal(self._tables, part):
                return Phrase("number", part)
            if usual == "noun" and self._is_pronoun(part):
                return Phrase("pronoun", part)
        return super().phrase(part, usual)

    def relation(self, phrase: Phrase, head_upos: str) -> str:
        inner, tables = innermost(phrase), self._tables
        if inner.kind == "subordinate" and head_upos in ("VERB", "ADJ"):
            if inner.word == tables.infinitive_marker:
                return "xcomp"
            if inner.word in tables.complementisers or inner.word in tables.wh_words:
                return "ccomp"
        if not phrase.flags.isdisjoint([CLOSE, GENITIVE]):
            return "appos" if CLOSE in phrase.flags else "nmod"
        relation = super().relation(phrase, head_upos)
        if relation == "compound" and inner.kind == "noun":
            remedy = "write the compound as one word, or use owner= or prep(...)"
            raise TreeError(inner.word, "a noun cannot modify a noun", remedy)
        return "appos" if relation == "compound" else relation

    def rewritten(self, phrase: Phrase) -> Phrase:
        if phrase.kind == "noun":
            return rewritten_noun(GermanicMeasures(self.realiser.language), phrase)
        if phrase.kind == "name":
            return rewritten_name(self._lexis, phrase)
        if phrase.kind == "clause" and phrase.word == self._tables.verbs.be:
            benefactive = self._tables.numerals.benefactive
            return with_experiencer(phrase, benefactive, self._marks_infinitive)
        if phrase.kind == "prep":
            return self._dated(self._uncontracted(phrase))
        if phrase.kind == "quotation" and phrase.word == DEFAULT_MARKS:
            return phrase.but(word=self._tables.quotation_marks)
        if phrase.kind == "coordination":
            return with_subjects(self, self._lexis, phrase)
        return phrase

    def _marks_infinitive(self, conjunction: str) -> bool:
        tables = self._tables
        is_marker = conjunction.split()[-1] == tables.infinitive_marker
        return is_marker or conjunction in tables.infinitive_conjunctions

    def _uncontracted(self, phrase: Phrase) -> Phrase:
        """A preposition that was given with its article, as in *im* or *bis zum*, gives that up."""
        tables, noun = self._tables, self.phrase(phrase.parts[0])
        last = phrase.word.rpartition(" ")[2]
        for (preposition, article), both in tables.prepositions.contractions.items():
            if last == both and noun.kind == "noun" and not noun.roles:
                is_accusative = article == tables.determiners[tables.definite].forms["Acc", "Neut"]
                noun = noun.with_features(Case="Acc" if is_accusative else "Dat").but(definite=True)
                return phrase.but(word=phrase.word.removesuffix(last) + preposition, parts=(noun,))
        return phrase

    def _dated(self, phrase: Phrase) -> Phrase:
        """A German month, weekday or year has an article after *in* and *an*: *im Jahr 2026*."""
        adverbials, time = self._tables.adverbials, self.phrase(phrase.parts[0])
        if phrase.word == "in" and adverbials.calendar and counts.is_year(time):
            year = Phrase("noun", self._tables.numerals.year, (time,), definite=True)
            return phrase.but(parts=(year,))
        is_bare = not time.roles and time.definite is None and time.features.get("Number") != "Plur"
        is_named = time.word in adverbials.calendar and all(map(counts.is_year, time.parts))
        if phrase.word in ("an", "in") and is_named and is_bare:
            return phrase.but(parts=(time.but(kind="noun", definite=True),))
        return phrase

    def build(self, phrase: Phrase, deprel: str) -> Node:
        inner = self.phrase(phrase.parts[0]) if phrase.kind in ("prep", "subordinate") else None
        if inner and inner.kind != "quotation" and innermost(inner).kind == "clause":
            return self.trace(phrase, self._subordinate(phrase.word, inner, deprel))
        if inner and (adverb := self._pronominal_adverb(phrase.word, inner)):
            return self.trace(phrase, adverb)
        return super().build(phrase, deprel)

    def conjunction(self, word: str) -> str:
        return self._tables.conjunctions[0] if word == DEFAULT_CONJUNCTION else word

    def add_conjuncts(self, first: Node, others: list[Node], conjunction: str) -> None:
        self._clauses.share_auxiliary(first, others)
        super().add_conjuncts(first, others, conjunction)
        opener = self._tables.correlatives.get(conjunction)
        if opener and not syntax.verbs_of(first, self._tables):
            first.enclose(Node(opener, "CCONJ", pin=opener), "cc", LEFT)
        is_denial = opener and syntax.verbs_of(first, self._tables)
        if conjunction in self._tables.adversatives or (
            is_denial and syntax.dependents(others[-1], "nsubj")
        ):
            others[-1].enclose(punctuation(","), "punct", LEFT)

    def add_marker(self, node: Node, phrase: Phrase) -> None:
        word, deprel = marker(phrase)
        word.pin = word.lemma
        if not node.children and node.features.get("Number") == "Sing":
            node.pin = node.pin or self._tables.prepositions.old_datives.get(
                (word.lemma, node.lemma)
            )
        is_after = word.lemma in self._tables.prepositions.postpositions
        node.enclose(word, deprel, RIGHT if is_after else LEFT)

    def word(self, phrase: Phrase, deprel: str) -> Node:
        if phrase.kind == "pronoun" and "Poss" in phrase.features:
            return self._predicative_possessive(phrase, deprel)
        if phrase.definite is False and "owner" in phrase.roles:  # Ein Freund von mir.
            roles = dict(phrase.roles)
            owner = Phrase("prep", self._tables.prepositions.of, (roles.pop("owner"),))
            phrase = phrase.but(parts=(owner, *phrase.parts), roles=roles)
        elif "value" in phrase.flags:
            phrase = phrase.but(word=phrase.word.replace(".", decimal_sign(self.realiser.language)))
        node = super().word(phrase, deprel)
        if phrase.kind == "noun":
            if "Gender" in node.features and not node.pin:
                node.lemma = self._lexis.with_gender(node.lemma, node.features["Gender"])
            self._count(node, deprel, "Number" in phrase.features)
        elif phrase.kind == "name":
            self._check_name(node)
        elif phrase.kind == "pronoun":
            self._check_pronoun(node)
        elif node.features.get("Degree") == "Sup" and deprel != "amod":
            word = self._tables.superlative_marker
            node.add(Node(word, "ADP", pin=word), "case", NounPhrase.PREPOSITION)
        elif phrase.kind == "adverb" and "Degree" not in node.features:
            node.pin = node.lemma
        for child in syntax.dependents(node, "det"):
            child.place(NounPhrase.DETERMINER)
            if child.lemma not in self._tables.determiners and child.upos == "DET":
                remedy = "give it as an adjective, if it should have an ending"
                doubt(child.lemma, "it is no known determiner, and is said as it is", remedy)
                child.pin = child.lemma
        return node

    def _predicative_possessive(self, owner: Phrase, deprel: str) -> Node:
        """*Het boek is van mij*. A German possessive would need the gender of a noun."""
        if deprel != "cop" or self._tables.has_case:
            remedy = "give it as a noun's owner="
            raise TreeError(owner.word, "a possessive needs a noun to agree with", remedy)
        features = {name: value for name, value in owner.features.items() if name != "Poss"}
        of = self._tables.prepositions.of
        return self.build(Phrase("prep", of, (owner.but(features=features),)), deprel)

    def add_article(self, node: Node, noun: Phrase) -> None:
        """A possessive, or *Annas*, is definite enough."""
        if not syntax.is_definite(node, self._tables):
            tables = self._tables
            node.add(Node(tables.definite if noun.definite else tables.indefinite, "DET"), "det")

    def add_possessor(self, node: Node, possessor: Phrase) -> None:
        tables = self._tables
        possessor = self.rewritten(possessor) if possessor.kind == "name" else possessor
        word = possessor.word
        if possessor.kind != "name":
            pronoun = tables.pronoun(word, possessor.features)
            word = pronoun.possessive if pronoun else tables.possessives.get(word, word)
        if possessor.features.get("PronType") == "Rel":
            whose = Node(possessor.word, "PRON", dict(possessor.features))
            node.add(whose, "det", NounPhrase.DETERMINER)
        elif possessor.kind in ("pronoun", "noun") and word in tables.determiners:
            node.add(self.trace(possessor, Node(word, "DET")), "det")
        elif (
            tables.has_case
            and possessor.kind == "name"
            and not (possessor.parts or possessor.roles)
        ):
            genitive = word + ("'" if word.endswith(("s", "ß", "x", "z")) else "s")
            owner = self.trace(possessor, Node(word, "PROPN", pin=genitive))
            node.add(owner, "nmod:poss", NounPhrase.DETERMINER)
        else:
            owner = self.build(possessor, "nmod")
            # A genitive needs a determiner to show it.
            is_nominal = possessor.kind in ("noun", "name")
            if not (tables.has_case and syntax.determiners(owner) and is_nominal):
                self.add_marker(owner, Phrase("prep", tables.prepositions.of))
            node.add(owner, "nmod", NounPhrase.POSSESSOR)
            node.add(Node(tables.definite, "DET"), "det")

    def add_standard(self, node: Node, standard: Phrase) -> None:
        compared = self.build(Phrase("prep", self._tables.prepositions.than, (standard,)), "obl")
        node.add(compared, "obl", NounPhrase.STANDARD)

    def place_part(self, head: Node, node: Node) -> None:
        if head.upos == "VERB" or node.field:
            return
        node.place(phrase_field(head, node, self._tables))
        if node.deprel == "amod":
            raise_standard(node, head, NounPhrase.STANDARD)

    def relative(self, about: Phrase, pronoun: str) -> Node:
        tables = self._tables
        gaps = {pronoun, DEFAULT_RELATIVE, *tables.relatives} - tables.determiners.keys()
        gaps |= {pronoun, next(iter(tables.relatives))}
        lemma = next(iter(tables.relatives)) if pronoun == DEFAULT_RELATIVE else pronoun
        if lemma not in tables.relatives and lemma not in tables.wh_words:
            remedy = f"leave it out, or use {', '.join(tables.relatives)} or an adverb that asks"
            raise TreeError("relative", f"{pronoun!r} is no relative pronoun", remedy)
        kind: Kind = "pronoun" if lemma in tables.relatives else "adverb"
        filler = Phrase(kind, lemma, (), {"PronType": "Rel"})
        filled = _with_filler(about, gaps, filler)
        if filled == about and kind == "pronoun":
            filled = with_gap(about, filler)
        elif filled == about:
            filled = with_first(about, lambda clause: clause.with_parts(filler))
        return self._set_off(self.build(flagged(filled, "final"), "acl:relcl"))

    def clause(self, phrase: Phrase) -> Node:
        return self._clauses.build(phrase)

    def _subordinate(self, conjunction: str, inner: Phrase, deprel: str) -> Node:
        """A clause under a conjunction; or an infinitive, under *zu*, *um zu* or *om te*."""
        tables = self._tables
        before, _, last = conjunction.rpartition(" ")
        is_infinitive = last == tables.infinitive_marker
        opener = before if is_infinitive else conjunction
        if is_infinitive or conjunction in tables.infinitive_conjunctions:
            inner = flagged(inner, "infinitive")
        elif conjunction not in tables.main_clause_conjunctions:
            inner = flagged(inner, "final")
        node = self.build(inner, deprel)
        if opener:
            node.enclose(Node(opener, "SCONJ", pin=opener), "mark", LEFT)
        elif is_infinitive and syntax.is_verb_group(node):
            return node
        return self._set_off(node, conjunction in tables.adversatives)

    def _set_off(self, clause: Node, always: bool = False) -> Node:
        if always or self._tables.has_clause_commas:
            clause.enclose(punctuation(","), "punct", LEFT)
            clause.enclose(punctuation(","), "punct", RIGHT)
        return clause

    def _pronominal_adverb(self, preposition: str, complement: Phrase) -> Node | None:
        """A preposition and a pronoun for a thing, as one word: *darauf*, *ermee*, *waarop*."""
        prepositions = self._tables.prepositions
        is_relative = complement.features.get("PronType") == "Rel"
        is_usual = is_relative and complement.word in self._tables.determiners  # Not met wie.
        word = prepositions.relative_pro_form if is_usual else complement.word
        parts = prepositions.adverb(word, preposition)
        if complement.kind != "pronoun" or complement.parts or not parts:
            return None
        form = "".join(parts)
        return Node(form, "ADV", {"PronType": "Rel"} if is_relative else {}, form)

    def _count(self, noun: Node, deprel: str, has_number: bool) -> None:
        """Give a noun the number that its words call for."""
        tables = self._tables
        numerals = syntax.dependents(noun, "nummod")
        determiner = syntax.determiner(noun, tables)
        is_plural = syntax.has_plural_count(noun, tables) or (determiner and determiner.is_plural)
        if not has_number and (is_plural or self._lexis.is_plural_only(noun.lemma)):
            noun.features["Number"] = "Plur"
        is_time = noun.lemma in tables.adverbials.clock and deprel not in ("nsubj", "obj")
        if numerals and is_time:
            noun.features["Number"] = "Sing"
        elif numerals and tables.is_invariable_unit(noun.lemma):
            noun.pin = noun.pin or noun.lemma
        for word in numerals:
            is_one = word.lemma in tables.one and word.lemma.isalpha()
            if is_one and word.lemma.startswith(tables.indefinite) and (is_time or word.children):
                word.pin = tables.indefinite  # Um ein Uhr, ein oder zwei Tage.
            elif is_one and syntax.is_definite(noun, tables):
                word.lemma, word.upos = tables.numerals.one_after_determiner, "ADJ"
                word.deprel, word.pin, word.features = "amod", None, {}
            elif is_one and word.lemma.startswith(tables.indefinite):
                noun.children = [
                    c for c in noun.children if c is word or c.lemma != tables.indefinite
                ]
                word.lemma, word.upos = tables.indefinite, "DET"
                word.deprel, word.pin, word.features = "det", None, {}
        if noun.features["Number"] == "Plur":
            articles = [w for w in syntax.determiners(noun) if w.lemma == tables.indefinite]
            noun.children = [child for child in noun.children if child not in articles]

    def _is_pronoun(self, word: str) -> bool:
        tables = self._tables
        is_listed = word in tables.other_pronouns or word in tables.plural_pronouns
        return is_listed or word == tables.reflexive or tables.pronoun(word, {}) is not None

    def _check_name(self, name: Node) -> None:
        """The words that agree with a name need its gender, which its article may show."""
        has_targets = syntax.dependents(name, "det", "amod", "acl")
        if "Gender" in name.features or name.features.get("Number") == "Plur" or not has_targets:
            return
        article = next((word.lemma for word in syntax.determiners(name)), "")
        known = self._tables.determiners.get(article)
        cells = known.forms.items() if known else ()
        shown = [gender for (case, gender), form in cells if (case, form) == ("Nom", article)]
        # The definite article's dictionary form, der, does not say that the name is masculine.
        is_noun = article == self._tables.definite and self._lexis.listed_forms(name.lemma, "NOUN")
        if gender := self._lexis.gender(name.lemma, None) if is_noun else next(iter(shown), None):
            name.features["Gender"] = gender
        else:
            doubt(name.lemma, "the name has no gender, and is taken as neuter", "give it a Gender")

    def _check_pronoun(self, node: Node) -> None:
        tables = self._tables
        if node.pin:
            return
        if node.lemma == tables.reflexive:
            node.features["Reflex"] = "Yes"
        elif not (
            self._is_pronoun(node.lemma) or node.lemma in {*tables.determiners, *tables.relatives}
        ):
            for pronoun in tables.pronouns:
                if node.lemma in (pronoun.accusative, pronoun.dative):
                    remedy = f"give {pronoun.nominative!r}; its place decides its case"
                    raise TreeError(node.lemma, "it is not a subject form", remedy)
            node.pin = node.lemma


def _with_filler(phrase: Phrase, gaps: set[str], filler: Phrase) -> Phrase:
    """A relative clause, with the filler wherever it has the relative word as a plain string."""

    def filled(part: Part) -> Part:
        if isinstance(part, Phrase):
            return part if part.kind == "relative" else _with_filler(part, gaps, filler)
        return filler if part in gaps else part

    roles = {k: filled(v) if k in ("subject", "owner") else v for k, v in phrase.roles.items()}
    return phrase.but(parts=tuple(map(filled, phrase.parts)), roles=roles)
