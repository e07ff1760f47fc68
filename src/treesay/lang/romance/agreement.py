"""Romance agreement: the gender, number and person that each word of a tree takes from another."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from treesay.compose.nodes import LEFT, Node
from treesay.compose.nodes import NOMINAL_TAGS as NOMINAL_TAGS
from treesay.compose.nodes import dependents as dependents
from treesay.core.ud import base_relation
from treesay.lang.romance.rules import Rules

if TYPE_CHECKING:
    from treesay.inflect.inflector import Inflector


class Controller(NamedTuple):
    """What a noun phrase gives to the words that agree with it."""

    person: str = "3"
    number: str = "Sing"
    gender: str = "Masc"
    """Empty for a name whose gender is not known."""
    is_polite: bool = False
    """Whether it is one person who is addressed in the plural."""

    @property
    def nominal(self) -> dict[str, str]:
        return {"Number": self.number} | ({"Gender": self.gender} if self.gender else {})

    @property
    def verbal(self) -> dict[str, str]:
        return {"Number": "Plur" if self.is_polite else self.number, "Person": self.person}


class Controllers:
    """Finds the values that grammar gives to the words of a tree. It changes no node."""

    def __init__(
        self,
        language: Rules,
        inflector: "Inflector",
        understood: Mapping[Node, Node] | None = None,
    ) -> None:
        """`understood` has the unsaid subject of each clause's head that has one."""
        self._language, self._inflector = language, inflector
        self._understood = understood or {}

    def values(self, top: Node, default: Controller | None = None) -> dict[Node, dict[str, str]]:
        """The values of each word that agrees with a word of the tree, or else with `default`."""
        return dict(self._visit(top, default, None))

    def controller(self, node: Node, antecedent: Controller | None = None) -> Controller:
        """A whole noun phrase's values. A list is plural, and feminine only if all of it is."""
        wholes = dependents(node, "nmod") if node.lemma in self._language.nouns.transparent else []
        first = self._word(next(iter(wholes), node), antecedent)
        others = [self._word(c) for c in dependents(node, "conj") if c.upos in NOMINAL_TAGS]
        if not others:
            return first
        person = min(one.person for one in (first, *others))
        genders = {one.gender for one in (first, *others)}
        return Controller(person, "Plur", "Masc" if "Masc" in genders else min(genders))

    def _word(self, node: Node, antecedent: Controller | None = None) -> Controller:
        if antecedent and is_relative(node):
            return antecedent
        own = node.features
        number = "Plur" if own.get("Number") in ("Plur", "Ptan") else "Sing"
        gender = own.get("Gender") or self._inflector.gender(node.lemma, node.upos)
        for noun in dependents(node, "appos") if not gender else ():
            gender = self._word(noun).gender
        gender = gender or ("" if node.upos == "PROPN" else "Masc")
        row = self._language.pronouns.named(node.lemma) if node.upos == "PRON" else None
        is_polite = row is not None and (row.person, row.number, number) == ("2", "Plur", "Sing")
        return Controller(own.get("Person", "3"), number, gender, is_polite)

    def _visit(
        self, node: Node, outer: Controller | None, antecedent: Controller | None
    ) -> Iterator[tuple[Node, dict[str, str]]]:
        """`outer` is what the word agrees with, unless it has a subject of its own."""
        subjects = [c for c in dependents(node, "nsubj") if not is_bound(c)]
        if subject := next(iter(subjects), self._understood.get(node)):
            outer = self.controller(subject, antecedent)
        if outer:
            yield from self._own(node, outer, antecedent, subject is not None)
        if antecedent and is_relative(node):
            yield node, antecedent.nominal
        own = self._word(node, antecedent) if node.upos in NOMINAL_TAGS else None
        for child in node.children:
            relation = base_relation(child.deprel)
            if relation == "acl":
                yield from self._visit(child, own, own)
            elif relation in ("det", "amod", "nummod") and own:
                yield from self._visit(child, own, None)
            elif relation == "xcomp" and (objects := dependents(node, "obj", "iobj")):
                is_promised = child.upos != "ADJ" or bool(dependents(child, "cop"))
                is_promised = is_promised and node.lemma in self._language.verbs.subject_control
                is_own = is_promised or is_bound(objects[0])
                inner = outer if is_own else self.controller(objects[0], antecedent)
                yield from self._visit(child, inner, antecedent)
            elif relation not in ("aux", "cop"):
                yield from self._visit(child, outer, antecedent)

    def _own(
        self, node: Node, outer: Controller, antecedent: Controller | None, has_subject: bool
    ) -> Iterator[tuple[Node, dict[str, str]]]:
        """The values of a word and of its auxiliaries."""
        if node.upos in ("ADJ", "DET"):
            yield node, outer.nominal
        elif node.deprel == "nummod":
            yield from ((numeral, outer.nominal) for numeral in (node, *dependents(node, "conj")))
        elif is_bound(node):
            yield node, outer.nominal | outer.verbal
        is_personal = has_subject and self._language.verbs.personal_infinitive
        verbs = [v for v in (*dependents(node, "aux", "cop"), node) if v.upos in ("VERB", "AUX")]
        for verb in verbs:
            form = verb.features.get("VerbForm")
            if form == "Fin" or (form == "Inf" and is_personal and verb is verbs[0]):
                yield verb, outer.verbal
            elif form == "Part" and verb.features.get("Tense") != "Pres":
                yield verb, self.participle(verb, node, outer, antecedent).nominal

    def participle(
        self, verb: Node, head: Node, subject: Controller, antecedent: Controller | None
    ) -> Controller:
        """What a participle agrees with: its subject, an object before it, or nothing."""
        verbs, auxiliaries = self._language.verbs, dependents(head, "aux")
        is_passive = any(auxiliary.deprel == "aux:pass" for auxiliary in auxiliaries)
        has_be = any(a.lemma == verbs.perfect_be and a.deprel != "aux:pass" for a in auxiliaries)
        if verb is not head:
            return subject if has_be and verbs.auxiliaries_agree else Controller()
        if is_passive or not auxiliaries:
            return subject
        direct = next((c for c in dependents(head, "obj") if not is_bound(c)), None)
        # Such an object belongs to the infinitive: *la lettre qu'il a fait écrire*.
        is_borrowed = head.lemma in verbs.causatives or (direct and is_relative(direct))
        is_borrowed = is_borrowed and any(
            c.upos == "VERB" and not dependents(c, "mark") for c in dependents(head, "xcomp")
        )
        if is_borrowed and verbs.agreeing_objects == "all that precede":
            return Controller()
        if direct and self._precedes(direct):
            return self.controller(direct, antecedent)
        # After a pronoun that is an indirect object, a French participle has nothing to agree with.
        is_told = head.lemma in verbs.addressing and dependents(head, "ccomp", "xcomp")
        is_indirect = direct or is_told or head.lemma in verbs.dative | verbs.talking
        is_indirect = is_indirect and any(map(is_bound, dependents(head, "obj", "iobj", "expl")))
        if has_be and not (is_indirect and verbs.agreeing_objects == "all that precede"):
            return subject
        return Controller()

    def _precedes(self, direct: Node) -> bool:
        """Whether a direct object is one of those before the verb that a participle agrees with."""
        is_clitic = direct.features.get("PronType") == "Prs" and not direct.children
        match self._language.verbs.agreeing_objects:
            case "third-person clitics":
                return is_clitic and direct.features.get("Person") == "3"
            case "all that precede":
                is_noun = direct.upos == "NOUN"
                return is_clitic or is_relative(direct) or (is_noun and direct.side == LEFT)
        return False


def is_relative(node: Node) -> bool:
    return node.upos == "PRON" and "Rel" in node.features.get("PronType", "")


def is_bound(node: Node) -> bool:
    """Whether a word is a pronoun that only repeats its clause's subject."""
    own = node.features
    return own.get("Reflex") == "Yes" or (own.get("PronType") == "Prs" and "Person" not in own)
