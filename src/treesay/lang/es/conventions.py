"""Spanish in the convention of UD's GSD and AnCora treebanks."""

from treesay.lang.romance.conventions import RomanceConcord, RomanceConventions, declined
from treesay.lang.und.concord import Values
from treesay.lang.und.nodes import Node


class SpanishConcord(RomanceConcord):
    quantities = frozenset({"mayoría", "mitad", "tercio", "parte", "resto", "total", "ciento"})
    additive = frozenset({"y", "e"})
    presenters = frozenset({"este", "ese", "esto", "eso", "todo"})
    have = frozenset({"haber"})

    def values(self, nominal: Node) -> Values:
        """*Usted* addresses the hearer, and takes the third person."""
        values = super().values(nominal)
        return values | {"Person": "3"} if "Polite" in values else values


class SpanishConventions(RomanceConventions):
    subtypes = RomanceConventions.subtypes | {"obl:arg"}
    pronominal_endings = {"arse": "ar", "erse": "er", "irse": "ir", "írse": "ír"}
    participle_endings = {
        **{"ado": ["ar"], "ido": ["er", "ir"], "ído": ["er", "ír"], "bierto": ["brir"]},
        **{"crito": ["cribir"], "uelto": ["olver"], "puesto": ["poner"], "preso": ["primir"]},
        **{"echo": ["acer"], "dicho": ["decir"], "muerto": ["morir"], "roto": ["romper"]},
        **{"frito": ["freír"], "visto": ["ver"]},
    }
    variants = {"se": "ra"}
    prefixes = ("re", "des", "pre", "sobre")
    determiners = {
        **declined("el", "la los las"),
        **declined("uno", "una unos unas"),
        **declined("este", "esta estos estas"),
        **declined("ese", "esa esos esas"),
        "un": "uno",
        **{f"{lemma}s": lemma for lemma in ("mi", "tu", "su")},
    }
    pronouns = {
        "me": "yo Case=Acc,Dat|Number=Sing|Person=1|PrepCase=Npr|PronType=Prs",
        "nos": "yo Case=Acc,Dat|Number=Plur|Person=1|PrepCase=Npr|PronType=Prs",
        "nosotros": "yo Case=Acc,Nom|Gender=Masc|Number=Plur|Person=1|PronType=Prs",
        "te": "tú Case=Acc,Dat|Number=Sing|Person=2|PrepCase=Npr|PronType=Prs",
        "se": "él Case=Acc,Dat|Person=3|PrepCase=Npr|PronType=Prs|Reflex=Yes",
        "ella": "él Case=Acc,Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs",
        "ellos": "él Case=Acc,Nom|Gender=Masc|Number=Plur|Person=3|PronType=Prs",
        "ellas": "él Case=Acc,Nom|Gender=Fem|Number=Plur|Person=3|PronType=Prs",
    }
    stand_ins = dict.fromkeys("«»“”", '"') | {"–": "-", "—": "-", "…": "..."}
    concord = SpanishConcord

    def revise(self, node: Node) -> None:
        super().revise(node)
        if node.upos == "PRON" and node.relation in ("expl", "compound"):
            node.deprel = "expl:pv"
        if node.upos == "PRON" and node.deprel == "iobj":
            node.deprel = "obl:arg"
        if node.upos == "NOUN" and not node.lemma.endswith("s"):  # GSD leaves many without.
            node.assume("Number=Plur" if node.form.endswith("s") else "Number=Sing")

    def revise_pronoun(self, node: Node) -> None:
        """The treebanks disagree on the case of the clitics that have one form for both."""
        super().revise_pronoun(node)
        features = node.features
        is_same = features.get("Reflex") == "Yes" or features.get("Person") in ("1", "2")
        if is_same and features.get("PrepCase") == "Npr" and not features.get("Polite"):
            features["Case"] = "Acc,Dat"


CONVENTIONS = SpanishConventions
