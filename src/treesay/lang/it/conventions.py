"""Italian in the convention of UD's ISDT treebank."""

from treesay.lang.romance.conventions import RomanceConventions


class ItalianConventions(RomanceConventions):
    subtypes = RomanceConventions.subtypes | {"det:poss", "det:predet"}
    pronominal_endings = {
        "arsi": "are",
        "ersi": "ere",
        "irsi": "ire",
        "orsi": "orre",
        "ursi": "urre",
    }
    participle_endings = {"ato": ["are"], "uto": ["ere"], "ito": ["ire"]}


CONVENTIONS = ItalianConventions
