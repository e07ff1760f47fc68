"""Correcting a parser's tags and lemmas of verbs, where a form and its place leave no doubt."""

from collections.abc import Iterator
from itertools import chain

from treesay.compose.nodes import Node, dependents
from treesay.core.orthography import shared_prefix
from treesay.core.ud import base_relation, parse_feats
from treesay.lang.und.transform.wording import Wording

VERB_TAGS = ("VERB", "AUX")


def readings(wording: Wording, word: Node) -> Iterator[tuple[str, dict[str, str]]]:
    """Each verb that has the word's form, with its features there. The likeliest verb is first."""
    inflector, words = wording.realiser.inflector, wording.language.function_words
    if not ((lexicon := inflector.full_lexicon) and word.pin and words):
        return

    def rank(lemma: str) -> tuple[bool, int]:
        return not inflector.lexicon.in_treebank(lemma), -shared_prefix(lemma, word.pin or "")

    def lemmas() -> Iterator[str]:
        yield from (word.lemma.lower().replace("_", ""), *words.be, *words.have, *words.future)
        initial = (word.pin or "")[:1]
        yield from sorted((v for v in lexicon.lemmas("VERB") if v[0] == initial), key=rank)

    for lemma in lemmas():
        cells = (feats for feats, form in lexicon.entry(lemma, "VERB") if form == word.pin)
        yield from ((lemma, parse_feats(feats)) for feats in cells)


def correct_verbs(wording: Wording) -> None:
    """Make a verb of each auxiliary, of what one governs, and of a root that can only be one."""
    for head in wording.nodes:
        auxiliaries = dependents(head, "aux", "cop")
        for node in auxiliaries:
            if node.upos not in VERB_TAGS and any(readings(wording, node)):
                node.upos = "AUX"
            if node.features.get("VerbForm", "Fin") != "Fin" and _is_only_finite(wording, node):
                node.features = {}
        is_governed = any(wording.at(n) < wording.at(head) for n in dependents(head, "aux"))
        if is_governed and not dependents(head, "cop"):
            form = head.features.get("VerbForm")
            is_mistaken = form == "Inf" and head.lemma[-2:] != (head.pin or "")[-2:]
            if head.upos not in VERB_TAGS or form == "Fin" or is_mistaken:
                read_as(wording, head, "Part", "Inf", "Ger")
        elif head.deprel == "root" and not auxiliaries:
            _correct_root(wording, head)
    for node in wording.nodes:
        is_bare = node.upos in VERB_TAGS and not node.features.keys() & {"VerbForm", "Mood"}
        if is_bare and _is_governed(wording, node):
            read_as(wording, node, "Inf", "Part", "Ger")
        elif is_bare and node.deprel == "conj" and not _opens_clause(wording, node):
            shared = wording.heads[node].features.get("VerbForm", "Fin")
            if shared != "Fin":
                read_as(wording, node, shared)


def read_as(wording: Wording, word: Node, *verb_forms: str) -> bool:
    """Make a word a verb with one of these values of `VerbForm`, if the lexicon has it so."""
    is_headword = word.upos in VERB_TAGS and word.pin == word.lemma.replace("_", "")
    own = [(word.lemma, {"VerbForm": "Inf"})] * (is_headword and verb_forms[0] == "Inf")
    for lemma, cell in chain(own, readings(wording, word)):
        if cell.get("VerbForm") in verb_forms:
            is_same = lemma == word.lemma.replace("_", "")
            word.lemma, word.features = word.lemma if is_same else lemma, cell
            word.upos = word.upos if word.upos in VERB_TAGS else "VERB"
            return True
    return False


def _is_only_finite(wording: Wording, verb: Node) -> bool:
    forms = (cell.get("VerbForm", "Fin") for _, cell in readings(wording, verb))
    return next(forms, None) == "Fin" and all(form == "Fin" for form in forms)


def _opens_clause(wording: Wording, verb: Node) -> bool:
    """Whether a subject or an auxiliary of its own precedes a verb."""
    return any(wording.at(node) < wording.at(verb) for node in dependents(verb, "nsubj", "aux"))


def _is_governed(wording: Wording, verb: Node) -> bool:
    """Whether a verb completes another, or follows another of its own clause."""
    head = wording.heads[verb] if base_relation(verb.deprel) in ("aux", "cop") else verb
    others = [node for node in (head, *dependents(head, "aux", "cop")) if node.upos in VERB_TAGS]
    return head.deprel == "xcomp" or any(wording.at(node) < wording.at(verb) for node in others)


def _correct_root(wording: Wording, head: Node) -> None:
    """A root with a subject is finite if it can be, unless it may be a headline's participle."""
    is_nominal = head.upos in ("NOUN", "PROPN", "ADJ", "PRON")
    has_subject = any(node.upos == "PRON" or not is_nominal for node in dependents(head, "nsubj"))
    is_finite = head.upos in VERB_TAGS and head.features.get("VerbForm", "Fin") == "Fin"
    if has_subject and not is_finite and not dependents(head, "mark"):
        forms = {cell.get("VerbForm", "Fin") for _, cell in readings(wording, head)}
        if "Fin" in forms and ("Part" not in forms or head.upos not in (*VERB_TAGS, "ADJ")):
            head.upos, head.features = "VERB", {}
