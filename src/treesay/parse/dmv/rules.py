"""The rule sets that come with treesay, in the format of `parser_rules`, over UD's tags."""

from collections.abc import Sequence

from treesay.formats.resources.parser_rules import Rules, parse_rules, read_rules
from treesay.formats.resources.tagged import Tagged
from treesay.formats.text.lines import File

_BUNDLED = {
    # The 13 rules of Naseem et al. (2010), Table 1. Their Noun is NOUN or PROPN.
    "naseem": """
        ROOT -> AUX VERB
        VERB -> NOUN PROPN PRON ADV VERB
        AUX -> VERB
        NOUN -> ADJ DET NOUN PROPN NUM
        PROPN -> ADJ DET NOUN PROPN NUM
        ADP -> NOUN PROPN
        ADJ -> ADV
    """,
    # In Universal Dependencies content words are the heads. After Martínez Alonso et al. (2017).
    "ud": """
        ROOT -> VERB NOUN
        VERB -> VERB NOUN PROPN PRON AUX ADV SCONJ CCONJ PART
        NOUN -> NOUN PROPN ADJ NUM DET ADP CCONJ
        PROPN -> PROPN ADJ NUM DET ADP CCONJ
        ADJ -> ADV
        LEAF -> ADP AUX CCONJ DET PART SCONJ
    """,
}


def find_rules(name: File, encoding: str | None = None) -> Rules | None:
    """The rules that `ud`, `naseem`, `none` or a file's name stands for."""
    if name == "none":
        return None
    if isinstance(name, str) and name in _BUNDLED:
        return parse_rules(name, enumerate(_BUNDLED[name].splitlines()))
    return read_rules(name, encoding)


def choose_rules(
    name: File | None, sentences: Sequence[Tagged], encoding: str | None = None
) -> Rules | None:
    """The named rules, or by default UD's if the sentences have UD's tags."""
    tags = {tag for sentence in sentences for tag in sentence.upos or ()}
    return find_rules(name or ("ud" if {"NOUN", "VERB"} <= tags else "none"), encoding)
