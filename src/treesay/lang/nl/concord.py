"""Agreement in Dutch trees, which give no number for a pronoun and no ending for an adjective."""

from treesay.lang.und.concord import Concord, Values, modified_by, take
from treesay.lang.und.nodes import Node

_NUMBERS = {
    **dict.fromkeys(["ik", "jij", "je", "u", "hij", "het", "dat", "dit", "men"], "Sing"),
    **dict.fromkeys(["iemand", "niemand", "iedereen", "iets", "niets", "alles"], "Sing"),
    **dict.fromkeys(["wij", "we", "jullie"], "Plur"),
}
_DEFINITE = frozenset({"de", "het", "deze", "die", "dit", "dat"})


class DutchConcord(Concord):
    quantities = frozenset({"aantal", "paar", "helft", "procent", "miljoen", "tiental"})
    additive = frozenset({"en"})
    presenters = frozenset({"het", "dat", "dit", "wat", "wie"})

    def values(self, nominal: Node) -> Values:
        shown = _NUMBERS.get(nominal.lemma.lower()) if nominal.upos == "PRON" else None
        return super().values(nominal) | ({"Number": shown} if shown else {})

    def decline(self, node: Node) -> None:
        """An attribute is `Weak`, with *-e*, except before an indefinite neuter singular."""
        is_participle = node.features.get("VerbForm") == "Part"
        is_clause = node.first_conjunct.relation != "amod" and node.of("mark", "punct")
        noun = None if is_clause else modified_by(node)
        if not (node.upos == "ADJ" or is_participle) or noun is None or noun.upos == "ADJ":
            return
        values = self.values(noun)
        is_definite = any(
            word.lemma.lower() in _DEFINITE or word.deprel == "nmod:poss"
            for word in noun.of("det", "nmod")
        )
        if is_definite or values.get("Number") == "Plur" or values.get("Gender") == "Com":
            node.assume("Declension=Weak")
        elif values.get("Gender") == "Neut" and noun.deprel != "conj":
            node.assume("Declension=Strong")
            take(node, values, "Gender", "Number")
