"""The verb group: a clause's auxiliaries, and the places of negators and clitics among them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from treesay.compose.nodes import Node
from treesay.compose.phrase import Switches
from treesay.core.errors import TreeError
from treesay.lang.romance.fields import Clause
from treesay.lang.romance.rules import Precedent, Rules
from treesay.lang.romance.tables import Verbs

INFINITIVE = {"VerbForm": "Inf"}
PARTICIPLE = {"Tense": "Past", "VerbForm": "Part"}


def finite_form(
    language: Rules, switches: Switches, mood: str = "Ind", under_past: bool = False
) -> tuple[dict[str, str], bool]:
    """The first verb's features, and whether the tense is a compound one.

    `under_past` is for a subjunctive whose main clause is in the past.
    """
    is_past, is_compound = switches.tense == "past", switches.perfect
    has_imperfect = mood == "Ind" or (mood == "Sub" and language.clauses.imperfect_subjunctive)
    if not is_past:
        tense = "Fut" if switches.tense == "future" and mood == "Ind" else "Pres"
        tense = "Imp" if under_past and mood == "Sub" and has_imperfect else tense
    elif has_imperfect and (is_compound or switches.progressive or (under_past and mood == "Sub")):
        tense = "Imp"
    elif language.verbs.compound_past or not has_imperfect:
        tense, is_compound = "Pres", True
    else:
        tense = "Past" if mood == "Ind" else "Imp"
    return {"Mood": mood, "Tense": tense, "VerbForm": "Fin"}, is_compound


def imperative_form(language: Rules, switches: Switches, addressee: Node | None) -> dict[str, str]:
    """The features of an imperative, which may borrow another form when it is negated."""
    own = addressee.features if addressee else {}
    person, kind = own.get("Person", "2"), language.clauses.negative_imperative
    if switches.negated and kind == "subjunctive":
        return {"Mood": "Sub", "Tense": "Pres", "VerbForm": "Fin"}
    if switches.negated and kind == "infinitive" and (person, own.get("Number")) == ("2", "Sing"):
        return dict(INFINITIVE)
    return {"Mood": "Imp", "Person": person, "VerbForm": "Fin"}


def takes_be(verbs: Verbs, lemma: str, has_object: bool, is_reflexive: bool) -> bool:
    """Whether a verb's own compound tenses have *be*."""
    has_object = has_object and lemma not in verbs.always_with_be
    return bool(verbs.perfect_be) and (is_reflexive or (lemma in verbs.with_be and not has_object))


def auxiliary_chain(
    verbs: Verbs, main: Node, first: Mapping[str, str], switches: Switches, with_be: bool
) -> list[Node]:
    """The auxiliaries, the words that link them, and the main verb. Each verb settles the next.

    The order is perfect, modal, progressive, passive. `with_be` is `takes_be` of the main verb.
    """
    links: list[tuple[str, str, Mapping[str, str]]] = []
    if switches.modal:
        links.append((switches.modal, "aux", INFINITIVE))
    if switches.progressive:
        form = INFINITIVE if " " in verbs.progressive else verbs.gerund
        links.append((verbs.progressive, "aux", form))
    if switches.passive:
        passive = (switches.progressive and verbs.progressive_passive) or verbs.passive
        links.append((passive, "aux:pass", PARTICIPLE))
    if switches.perfect:
        if switches.modal:
            with_be = with_be and verbs.auxiliaries_agree and len(links) == 1
            with_be = with_be and main.lemma in verbs.with_be - {verbs.perfect_be}
        elif links:
            with_be = takes_be(verbs, links[0][0].split()[0], False, False)
        if switches.progressive and not switches.modal and with_be:
            remedy = "leave out perfect=, or progressive="
            raise TreeError(main.lemma, "this language's progressive has no compound tense", remedy)
        links.insert(0, ((with_be and verbs.perfect_be) or verbs.perfect, "aux", PARTICIPLE))
    chain, form = [], first
    for text, deprel, governed in links:
        lemma, *others = text.split()
        chain.append(Node(lemma, "AUX", dict(form), deprel=deprel))
        chain += [Node(word, "ADP", pin=word, deprel="mark") for word in others]
        form = governed
    main.features = dict(form)
    return [*chain, main]


@dataclass
class VerbGroup:
    """A chain of verbs with the small words that go among them. Each node has its relation."""

    language: Rules
    chain: Sequence[Node]
    clitics: list[Node] = field(default_factory=list)
    negators: list[Node] = field(default_factory=list)
    """The one before the verb, and any second."""
    adverbs: list[Node] = field(default_factory=list)
    subject: Node | None = None
    """A pronoun that follows the first verb."""
    is_initial: bool = False
    """Whether nothing comes before the group in its sentence."""

    def attach(self, head: Node) -> None:
        """Add the words to the head of their clause, in order. It may be the last verb."""
        place = Clause.VERB_GROUP
        for node in self.in_order():
            if node is head:
                place = Clause.VERB_GROUP_END
            else:
                head.add(node, node.deprel, place)

    def in_order(self) -> list[Node]:
        language, first, main = self.language, self.chain[0], self.chain[-1]
        early = self._adverbs(language.adverbs.before_negator)
        late = self._adverbs(language.adverbs.before_main_verb)
        medial = [node for node in self.adverbs if node not in early + late]
        before: dict[Node, list[Node]] = {verb: [] for verb in self.chain}
        after: dict[Node, list[Node]] = {verb: [] for verb in self.chain}
        before[first] += self.negators[:1]
        is_bare = first.features["VerbForm"] == "Inf" and not language.verbs.enclitic_to_non_finite
        (before if is_bare else after)[first] += [*early, *self.negators[1:], *medial]
        (after if main is first and not is_bare else before)[main] += late
        if self.clitics:
            host = language.clitic_host(self.chain, self.clitics)
            before_all: Precedent = "nothing" if self.is_initial else "another word"
            if language.is_enclitic(
                host, self.clitics, "a negator" if self.negators else before_all
            ):
                order = language.pronouns.enclitic_order or language.pronouns.clitic_order
                after[host][:0] = _sorted(self.clitics, order)
            else:
                before[host] += _sorted(self.clitics, language.pronouns.clitic_order)
        after[first][:0] = [self.subject] if self.subject else []
        return [node for verb in self.chain for node in (*before[verb], verb, *after[verb])]

    def _adverbs(self, lemmas: Collection[str]) -> list[Node]:
        return [node for node in self.adverbs if node.lemma in lemmas]


def _sorted(clitics: Sequence[Node], order: Sequence[str]) -> list[Node]:
    ranks = {form: rank for rank, group in enumerate(order) for form in group.split()}

    def rank(node: Node) -> int:
        form = node.pin or node.lemma
        return ranks.get(f"{form}:{node.deprel}", ranks.get(form, 0))

    return sorted(clitics, key=rank)
