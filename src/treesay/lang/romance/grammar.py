"""The Romance builder: a tree with all of its function words, whose words then agree."""

from itertools import count

from treesay.compose.nodes import LEFT, Flat, Node, flatten, punctuation
from treesay.compose.parts import innermost, with_gap
from treesay.compose.phrase import Phrase
from treesay.core.errors import TreeError, doubt, strictness
from treesay.core.tree import UNKNOWN, Tree
from treesay.core.ud import join_feats
from treesay.lang.romance.agreement import (
    NOMINAL_TAGS,
    Controller,
    Controllers,
    dependents,
    is_bound,
)
from treesay.lang.romance.clauses import ClauseBuilder
from treesay.lang.romance.fields import NounPhrase
from treesay.lang.romance.measures import RomanceMeasures, cardinal_form, ordinal_form
from treesay.lang.romance.nominals import rewritten_name, rewritten_noun
from treesay.lang.romance.nouns import adjective_field, build_noun
from treesay.lang.romance.phrases import PhraseGrammar, flag_clauses
from treesay.lang.und.english_words import doubt_english_words
from treesay.lang.und.infinitives import with_experiencer

_FIELDS = {
    "nummod": NounPhrase.CARDINAL,
    "compound": NounPhrase.NAME,
    "appos": NounPhrase.CLAUSES,
    "acl": NounPhrase.CLAUSES,
    "acl:relcl": NounPhrase.CLAUSES,
    "ccomp": NounPhrase.CLAUSES,
    "advcl": NounPhrase.CLAUSES,
}


class RomanceGrammar(PhraseGrammar):
    measures = RomanceMeasures

    def tree(self, phrase: Phrase) -> Tree:
        doubt_english_words(phrase, self.language.nouns.paradigm)
        return super().tree(phrase)

    def rewritten(self, phrase: Phrase) -> Phrase:
        language = self.language
        if phrase.kind == "noun":
            return rewritten_noun(self, phrase)
        if phrase.kind == "name":
            return rewritten_name(self, phrase)
        if phrase.kind == "clause" and phrase.word in language.verbs.copulas:
            if not language.verbs.personal_infinitive:
                is_marker = language.nouns.of.__eq__
                phrase = with_experiencer(phrase, language.numerals.benefactive, is_marker)
            return RomanceMeasures(language).with_dimensions(phrase, self.is_measure)
        return super().rewritten(phrase)

    def agreed(self, top: Node) -> Flat:
        self.agree(top)
        return flatten(top, count(1))

    def agree(self, top: Node) -> None:
        """Inflect each word of a whole tree."""
        for node in top.walk():
            self._share_gender(node)
            if node.upos == "NOUN" and self.language.has_common_gender(node.lemma):
                node.features.setdefault("Gender", "Masc")
        controllers = Controllers(self.language, self.realiser.inflector, self.understood)
        values = controllers.values(top, Controller())
        for node in top.walk():
            self.inflect(node, values.get(node, {}))

    def _share_gender(self, node: Node) -> None:
        """A noun such as *journaliste* has the gender of the person that it describes."""
        pairs = [(node, noun) for noun in dependents(node, "appos")]
        if dependents(node, "cop") and not dependents(node, "case"):
            subjects = [*dependents(node, "nsubj"), self.understood.get(node)]
            pairs += [(subject, node) for subject in subjects if subject]
        for person, noun in pairs:
            genders = {one.features.get("Gender") for one in (person, *dependents(person, "conj"))}
            is_open = noun.upos == "NOUN" and "Gender" not in noun.features and not noun.pin
            if genders == {"Fem"} and is_open and self.language.has_common_gender(noun.lemma):
                noun.features["Gender"] = "Fem"

    def inflect(self, node: Node, values: dict[str, str]) -> None:
        """Give a word the values that it lacks, and its form if a table has that."""
        language, was_bound = self.language, is_bound(node)
        node.features = values | node.features
        node.features.pop("Case", None)  # It has made an object indirect, and no form shows it.
        node.features.pop("Animacy", None)
        if values and "Person" not in values and "Gender" not in node.features:
            self._guess_gender(node)
        if was_bound and values:
            row = language.pronouns.having(values)
            node.pin = row.reflexive if "Reflex" in node.features else row.subject
        elif (
            node.upos in ("DET", "NUM", "PRON", "ADJ") and node.lemma in language.nouns.determiners
        ):
            node.pin = node.pin or language.nouns.determiner(node.lemma, node.features)
        elif node.upos == "NUM" and node.pin and values:
            node.pin = cardinal_form(language.numerals, node.pin, node.features.get("Gender", ""))
        elif node.features.get("NumType") == "Ord" and node.pin:
            node.pin = ordinal_form(language.numerals, node.pin, node.features, node.deprel)
        elif node.upos in ("VERB", "AUX"):
            node.pin = node.pin or language.verb_form(node)
        elif node.upos == "ADJ":
            node.pin = self._nearest_form(node)

    def _guess_gender(self, node: Node) -> None:
        """Make a word masculine that agrees with an unknown name, and say so if that shows."""
        cells = [node.features | {"Gender": gender} for gender in ("Masc", "Fem")]
        nouns, listed = self.language.nouns, self.realiser.inflector.listed_forms
        if node.lemma in nouns.determiners:
            masculine, feminine = ([nouns.determiner(node.lemma, cell)] for cell in cells)
        else:
            masculine, feminine = (listed(node.lemma, node.upos, cell) for cell in cells)
        if masculine != feminine and strictness() is not None:
            fault = "it agrees with a name whose gender the model had to guess"
            doubt(node.lemma, fault, "give the name a Gender")
        node.features = cells[0]

    def _nearest_form(self, node: Node) -> str | None:
        """An adjective's form if the lexicon lacks its cell: a noun's, or the other gender's."""
        listed = self.realiser.inflector.listed_forms
        tag = node.upos, UNKNOWN, join_feats(node.features)
        if listed(node.lemma, "ADJ", node.features) or self.language.form(node.lemma, tag, True):
            return None
        cells = node.features, {"Number": node.features.get("Number", "Sing")}
        forms = (listed(node.lemma, upos, cell) for cell in cells for upos in ("ADJ", "NOUN"))
        return next((own[0] for own in forms if own), None)

    def ended(self, phrase: Phrase, deprel: str) -> Node:
        node, main = super().ended(phrase, deprel), innermost(phrase)
        end = self.end_punctuation(main.switches) if main.kind == "clause" else ""
        if opening := self.language.clauses.opening_marks.get(end):
            node.enclose(punctuation(opening), "punct", LEFT)
        return node

    def word(self, phrase: Phrase, deprel: str) -> Node:
        if (gender := phrase.features.get("Gender", "Masc")) not in ("Masc", "Fem"):
            raise TreeError(phrase.word, f"the language has no gender {gender}", "use Masc or Fem")
        if phrase.kind in ("noun", "name"):
            node = build_noun(self, phrase)
        elif phrase.kind in ("adjective", "adverb"):
            node = self.gradable(phrase, deprel)
        elif phrase.kind == "pronoun":
            node = self.pronoun(phrase, deprel)
        else:
            node = self.numeral(phrase, deprel)
        asking = self.language.clauses.question_words
        for member in (node, *dependents(node, "det")):
            if member.lemma in asking.get(member.upos, ()):
                member.features.setdefault("PronType", "Int")
        return node

    def place_part(self, head: Node, node: Node) -> None:
        if node.field is not None:
            return
        if node.lemma in self.language.numerals.before_cardinals and dependents(head, "nummod"):
            node.place(NounPhrase.CARDINAL, -1)
        elif node.deprel == "amod" and node.features.get("NumType") == "Ord":
            node.place(NounPhrase.EARLY_ADJECTIVES, -1)
        elif node.deprel == "amod":
            node.place(adjective_field(self, head, node))
            is_late = node.field is not NounPhrase.EARLY_ADJECTIVES
            if is_late and node in self.superlatives and self.language.comparison.repeats_article:
                self.add_own_article(node)
        elif node.deprel == "advmod":
            is_focus = head.upos in NOMINAL_TAGS
            node.place(NounPhrase.FOCUS_ADVERB if is_focus else NounPhrase.ADVERB)
        else:
            node.place(_FIELDS.get(node.deprel, NounPhrase.COMPLEMENTS))

    def relative(self, about: Phrase, pronoun: str) -> Node:
        filler = Phrase("pronoun", pronoun, (), {"PronType": "Rel"})
        if pronoun in self.language.clauses.relative_adverbs and about.kind == "clause":
            about = about.but(parts=(filler.but(kind="adverb"), *about.parts))
        else:
            about = with_gap(about, filler)
        return self.build(flag_clauses(about, "embedded"), "acl:relcl")

    def clause(self, phrase: Phrase) -> Node:
        return ClauseBuilder(self, phrase).build()
