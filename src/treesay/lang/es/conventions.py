"""Spanish in the convention of UD's GSD and AnCora treebanks."""

from treesay.lang.romance.conventions import RomanceConventions


class SpanishConventions(RomanceConventions):
    subtypes = RomanceConventions.subtypes | {"obl:arg"}
    pronominal_endings = {"arse": "ar", "erse": "er", "irse": "ir", "írse": "ír"}
    participle_endings = {"ado": ["ar"], "ido": ["er", "ir"]}


CONVENTIONS = SpanishConventions
