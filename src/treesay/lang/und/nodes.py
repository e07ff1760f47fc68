"""Words as linked, changeable nodes, for bringing a tree to a convention."""

from dataclasses import dataclass, field

from treesay.core.ud import base_relation, parse_feats


@dataclass(slots=True, eq=False)
class Node:
    """A word while it is being normalised. Only a training word has a `form`, in lower case."""

    lemma: str
    upos: str
    features: dict[str, str]
    deprel: str
    form: str = ""
    head: "Node | None" = None
    dependents: list["Node"] = field(default_factory=list)

    @property
    def relation(self) -> str:
        return base_relation(self.deprel)

    @property
    def first_conjunct(self) -> "Node":
        """The word that heads this one's coordination, or else the word itself."""
        node = self
        while node.deprel == "conj" and node.head:
            node = node.head
        return node

    def of(self, *relations: str) -> list["Node"]:
        """The dependents with one of these relations or its subtypes."""
        return [node for node in self.dependents if node.relation in relations]

    def assume(self, feats: str) -> None:
        """Take each of these features that the word lacks."""
        self.features = parse_feats(feats) | self.features

    def drop(self, *names: str) -> None:
        for name in names:
            self.features.pop(name, None)
