"""Reading a Romance parse: plain forms, and a parser's slips in pronouns and participles."""

from itertools import pairwise

from treesay.compose.nodes import Node, dependents
from treesay.lang.romance.rules import Rules
from treesay.lang.und.transform.slips import VERB_TAGS, correct_verbs, readings
from treesay.lang.und.transform.wording import Wording


def normalise(language: Rules, wording: Wording) -> None:
    """Undo each elision, and correct the tags that the rules depend on."""
    for node in wording.nodes:
        _unelide(language, node)
    for verb, clitic in pairwise(wording.nodes):
        if clitic.pin in ("-en", "-y") and (verb.pin or "").endswith(("es", "vas")):
            verb.pin = (verb.pin or "")[:-1]  # *Manges-en*, *vas-y*.
    correct_verbs(wording)
    for head in wording.nodes:
        if head.upos not in VERB_TAGS and not dependents(head, "det", "case", "nummod"):
            _correct_participle(language, wording, head)


def _unelide(language: Rules, node: Node) -> None:
    spelling, form = language.spelling, node.pin or ""
    if spelling.plain(form, "ADV") == language.negation.before:
        node.upos = "ADV"
    elif spelling.plain(form, "PRON") in language.pronouns.only_subjects:
        node.upos = node.upos if node.upos in VERB_TAGS else "PRON"
    elif form in (language.pronouns.having({"Person": person}).direct for person in "12"):
        node.upos = "PRON"
    node.pin = spelling.plain(form, node.upos)
    if form == "l'" and node.features.get("Gender") == "Fem":
        node.pin = language.pronouns.having({"Gender": "Fem"}).direct


def _correct_participle(language: Rules, wording: Wording, head: Node) -> None:
    """*Est partie* is a compound tense, though *partie* is also a noun."""
    verbs = language.verbs
    if [node.lemma for node in dependents(head, "aux", "cop")] == [verbs.perfect_be]:
        for lemma, cell in readings(wording, head) if head.upos == "NOUN" else ():
            if cell.get("VerbForm") == "Part" and lemma in verbs.always_with_be:
                head.lemma, head.upos, head.features = lemma, "VERB", cell
