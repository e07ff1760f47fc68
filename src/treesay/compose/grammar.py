"""From phrases to Universal Dependencies, in any language. The model orders what is left open."""

from dataclasses import fields
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from treesay.compose.agreement import Agreement
from treesay.compose.measures import Measures
from treesay.compose.nodes import (
    LEFT,
    NOMINAL_TAGS,
    RIGHT,
    Edge,
    Flat,
    Node,
    absorb_punctuation,
    flatten,
    punctuation,
)
from treesay.compose.parts import NOMINALS, innermost, with_gap
from treesay.compose.phrase import DEFAULT_CONJUNCTION, Kind, Part, Phrase, Switches, check_size
from treesay.compose.vocabulary import Vocabulary
from treesay.core.errors import TreeError, warn
from treesay.core.language import UNDETERMINED, Language
from treesay.core.tree import Constraints, Tree, trusted_tree

if TYPE_CHECKING:
    from treesay.inflect.inflector import Inflector
    from treesay.realiser import Realiser


_UPOS = {
    "noun": "NOUN",
    "name": "PROPN",
    "pronoun": "PRON",
    "number": "NUM",
    "adjective": "ADJ",
    "adverb": "ADV",
    "verb": "VERB",
}
_TENSES = {"present": "Pres", "past": "Past", "future": "Fut"}
_UNDER_NOMINALS = {
    "adjective": "amod",
    "adverb": "advmod",
    "number": "nummod",
    "noun": "compound",
    "name": "compound",
    "prep": "nmod",
    "relative": "acl:relcl",
    "subordinate": "acl",
    "apposition": "appos",
}
_UNDER_OTHERS = {
    **dict.fromkeys(NOMINALS, "obj"),
    "adjective": "xcomp",
    "adverb": "advmod",
    "prep": "obl",
    "clause": "ccomp",
    "subordinate": "advcl",
}


class Speaker(NamedTuple):
    """All that a grammar needs of a realiser, for a language's rules that are handed none."""

    inflector: "Inflector"
    language: Language


class Grammar:
    """Turns phrases into trees by UD's conventions alone. A language's subclass adds its rules."""

    lemma_endings: str | None = None
    """The last letters that a lemma may lose in its forms. None is any."""

    measures: type[Measures] = Measures

    def __init__(self, realiser: "Realiser | Speaker") -> None:
        self.realiser = realiser
        self.vocabulary = Vocabulary(realiser.inflector)
        self._built: list[tuple[Phrase, list[Node]]] | None = None

    @cached_property
    def agreement(self) -> Agreement:
        return Agreement(self.vocabulary)

    def traced(self, phrase: Phrase) -> tuple[Tree, list[tuple[Phrase, list[int]]]]:
        """The tree, and the ids of the words that say each phrase in it, inner phrases first.

        The rules copy phrases with `but`, so a caller must know its own by one of their fields.
        """
        built = self._built = []
        try:
            tree = self.tree(phrase)
        finally:
            self._built = None
        return tree, [(said, [node.id for node in nodes if node.id]) for said, nodes in built]

    def trace(self, phrase: Phrase, node: Node) -> Node:
        """Note that a node, with the dependents that it has so far, says a phrase."""
        if self._built is not None:
            self._built.append((phrase, node.walk()))
        return node

    def lowered(self, phrase: Phrase) -> Phrase:
        """A whole phrase in the kinds that `build` knows. It is called once, before building."""
        if not phrase.has_value:
            return phrase
        return self.measures(self.realiser.language).lowered(phrase)

    def tree(self, phrase: Phrase) -> Tree:
        top = self.ended(self.lowered(phrase), "root")
        absorb_punctuation(top, self.realiser.language.usually_before)
        words, hints, pins = self.agreed(top)
        check_size(phrase.kind, len(words))
        for word in words:
            is_open = word.upos in ("NOUN", "VERB") and word.id not in pins
            if is_open and (lemma := self.vocabulary.lemma_of(word, self.lemma_endings)):
                warn(f"{word.lemma!r} looks like a form of {lemma!r}; give the lemma")
        return trusted_tree(words, Constraints(hints, pins, standard=True))

    def agreed(self, top: Node) -> Flat:
        """A whole tree's words, hints and pins, with the features that words take from others."""
        words, hints, pins = flatten(top, count(1))
        return self.agreement.applied(words), hints, pins

    def ended(self, phrase: Phrase, deprel: str) -> Node:
        """The phrase's node, with its end punctuation if it is a sentence."""
        node, main = self.build(phrase, deprel), innermost(phrase)
        if phrase.kind == "coordination" and isinstance(last := phrase.parts[-1], Phrase):
            main = last if last.switches.question or last.switches.end is not None else main
        if main.kind == "clause" and (end := self.end_punctuation(main.switches)):
            node.enclose(punctuation(end), "punct", RIGHT)
        return node

    def end_punctuation(self, switches: Switches) -> str:
        if switches.end is None:
            return "?" if switches.question else "."
        return switches.end

    def phrase(self, part: Part, usual: Kind = "noun") -> Phrase:
        """The phrase that a string stands for, where one of the usual kind is expected."""
        if isinstance(part, Phrase):
            if part.kind in ("coordination", "quotation"):
                return part.but(parts=tuple(self.phrase(p, usual) for p in part.parts))
            return part
        if not isinstance(part, str) or (usual == "noun" and part.lstrip("$€£-+")[:1].isdigit()):
            return Phrase("number", str(part))
        if usual == "noun" and not part.islower() and part.lower() != part.upper():
            return Phrase("name", part, features={"Number": "Sing"})
        return Phrase(usual, part)

    def relation(self, phrase: Phrase, head_upos: str) -> str:
        """A part's usual relation under a word of this class."""
        kind = innermost(phrase).kind
        if relation := (_UNDER_NOMINALS if head_upos in NOMINAL_TAGS else _UNDER_OTHERS).get(kind):
            return relation
        if kind == "apposition":
            raise TreeError(kind, "it needs a noun or a name", "give it as a modifier of one")
        remedy = "wrap a clause in relative(...) or subordinate(...), and give a pronoun as owner="
        raise TreeError(innermost(phrase).word, f"a {kind} cannot modify a {head_upos}", remedy)

    def build(self, phrase: Phrase, deprel: str) -> Node:
        """The node of any phrase, which is to have the relation `deprel`."""
        given, phrase = phrase, self.rewritten(phrase)
        if phrase.kind == "clause":
            return self.trace(given, self.clause(phrase))
        if phrase.kind in _UPOS:
            node = self.trace(given, self.word(phrase, deprel))
            is_set_off = "comma after" in phrase.flags
            return node.enclose(punctuation(","), "punct", RIGHT) if is_set_off else node
        first, *others = [self.phrase(part) for part in phrase.parts]
        if phrase.kind == "relative":
            node = self.relative(first, phrase.word)
        elif phrase.kind == "quotation":
            node = self.ended(first, deprel)
        else:
            node = self.build(first, deprel)
        if others:
            conjuncts = [self.build(other, deprel) for other in others]
            self.add_conjuncts(node, conjuncts, self.conjunction(phrase.word))
        elif phrase.kind == "quotation":
            node.enclose(punctuation(phrase.word[0]), "punct", LEFT)
            node.enclose(punctuation(phrase.word[1]), "punct", RIGHT)
        elif phrase.kind in ("prep", "subordinate"):
            self.add_marker(node, phrase)
        self.trace(given, node)
        if "commas" in phrase.flags:
            node.enclose(punctuation(","), "punct", LEFT).enclose(punctuation(","), "punct", RIGHT)
        return node

    def rewritten(self, phrase: Phrase) -> Phrase:
        """The phrase with all that the language infers from its parts, just before it is built."""
        return phrase

    def conjunction(self, word: str) -> str:
        """The conjunction to say. The builder's default stands for the treebank's commonest."""
        return (self.vocabulary.conjunction() or word) if word == DEFAULT_CONJUNCTION else word

    def add_conjuncts(self, first: Node, others: list[Node], conjunction: str) -> None:
        for node in others[:-1]:
            first.enclose(node.enclose(punctuation(","), "punct", LEFT), "conj", RIGHT)
        first.enclose(others[-1].enclose(Node(conjunction, "CCONJ"), "cc", LEFT), "conj", RIGHT)

    def add_marker(self, node: Node, phrase: Phrase) -> None:
        """Add the preposition or the subordinator of a phrase to its complement's node."""
        node.add(*marker(phrase))

    def word(self, phrase: Phrase, deprel: str) -> Node:
        """The node of a word with its modifiers."""
        is_fixed = phrase.kind in ("name", "number")
        node = Node(phrase.word, _UPOS[phrase.kind], dict(phrase.features))
        node.pin = phrase.word if is_fixed else phrase.form
        if phrase.kind == "noun":
            node.features.setdefault("Number", "Sing")
        if "det" in phrase.roles:
            node.add(Node(str(phrase.roles["det"]), "DET"), "det")
        if "owner" in phrase.roles:
            self.add_possessor(node, self.phrase(phrase.roles["owner"]))
        if phrase.definite is not None:
            self.add_article(node, phrase)
        if "than" in phrase.roles:
            self.add_standard(node, self.phrase(phrase.roles["than"]))
        for part in phrase.parts:
            usual: Kind = "adjective" if phrase.kind in NOMINALS else "adverb"
            self.add_part(node, self.phrase(part, usual))
        return node

    def add_article(self, node: Node, noun: Phrase) -> None:
        """Give a noun the treebank's article, or else the feature that takes an article's place."""
        value = "Def" if noun.definite else "Ind"
        if lemma := self.vocabulary.article_lemma(value):
            node.add(Node(lemma, "DET"), "det")
        elif self.vocabulary.nouns_have(f"Definite={value}"):
            node.features["Definite"] = value
        else:
            warn(f"definite={noun.definite} changes nothing: the treebank has no such article")

    def add_possessor(self, node: Node, possessor: Phrase) -> None:
        raise self._no_rule("owner=", "a prepositional phrase, a determiner or a case")

    def add_standard(self, node: Node, standard: Phrase) -> None:
        """Add the standard of comparison to a graded word."""
        raise self._no_rule("than=", "a prepositional phrase")

    def add_part(self, head: Node, part: Phrase, relation: str | None = None) -> Node:
        """Build a dependent under a head, and return its node."""
        relation = relation or self.relation(part, head.upos)
        node = self.build(part, relation)
        if "first" in part.flags:
            head.add(node.enclose(punctuation(","), "punct", RIGHT), relation, Edge.PREPOSED)
        else:
            head.add(node, relation)
        self.place_part(head, node)
        return node

    def place_part(self, head: Node, node: Node) -> None:
        """Give a new dependent its field, if grammar fixes that."""

    def relative(self, about: Phrase, pronoun: str) -> Node:
        filler = Phrase("pronoun", pronoun, (), {"PronType": "Rel"})
        node = self.build(with_gap(about, filler), "acl")
        for child in node.children:
            if child.features.get("PronType") == "Rel":
                child.place(Edge.RELATIVE_PRONOUN)
        return node

    def clause(self, phrase: Phrase) -> Node:
        switches, plain = phrase.switches, Switches()
        for name in (switch.name for switch in fields(Switches)):
            if name not in ("tense", "end") and getattr(switches, name) != getattr(plain, name):
                raise self._no_rule(f"{name}=", "the verb's features, and other words")
        verb = self.phrase(phrase.roles["verb"])
        features = {"Mood": "Ind", "Tense": _TENSES[switches.tense], "VerbForm": "Fin"}
        head = Node(verb.word, "VERB", features | dict(verb.features))
        if "particle" in verb.roles:
            head.add(Node(str(verb.roles["particle"]), "ADP"), "compound:prt")
        usual: Kind = "adjective" if "copula" in verb.flags else "noun"
        parts = [self.phrase(part, usual) for part in phrase.parts]
        if "copula" in verb.flags and parts:
            head.upos = "AUX"
            head = self.build(parts.pop(0), "root").add(head, "cop")
        if "subject" in phrase.roles:
            self.add_part(head, self.phrase(phrase.roles["subject"]), "nsubj")
        for part, relation in zip(parts, self.relations(parts), strict=True):
            self.add_part(head, part, relation)
        return head

    def relations(self, parts: list[Phrase]) -> list[str]:
        """The relation of each of a clause's parts. Of two objects, the first is indirect."""
        relations = [self.relation(part, "VERB") for part in parts]
        if relations.count("obj") > 2:
            raise TreeError(
                "clause", "it has more than two objects", "use prep(...) or adverb(...)"
            )
        if relations.count("obj") == 2:
            relations[relations.index("obj")] = "iobj"
        return relations

    def _no_rule(self, option: str, instead: str) -> TreeError:
        remedy = f"use {instead}"
        if self.realiser.language.code == UNDETERMINED:
            remedy += "; or train with --language"
        return TreeError(option, "this needs a language's rules, and the model has none", remedy)


def marker(phrase: Phrase) -> tuple[Node, str]:
    """The node and the relation of a phrase's preposition or subordinator."""
    upos, deprel = ("ADP", "case") if phrase.kind == "prep" else ("SCONJ", "mark")
    return Node(phrase.word, upos), deprel
