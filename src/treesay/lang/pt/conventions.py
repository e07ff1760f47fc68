"""Portuguese in the convention of UD's Bosque treebank."""

from treesay.lang.romance.conventions import RomanceConventions


class PortugueseConventions(RomanceConventions):
    participle_endings = {"ado": ["ar"], "ido": ["er", "ir"], "ído": ["er", "ir"]}


CONVENTIONS = PortugueseConventions
