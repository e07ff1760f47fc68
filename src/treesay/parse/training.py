"""Training the unsupervised parser as a model of its own."""

from dataclasses import asdict, replace

from treesay.formats.lines import File
from treesay.formats.tagged import Tagged
from treesay.modelfile import FORMAT_VERSION
from treesay.parse.annotator import Annotator, learn_annotator
from treesay.parse.induction import Settings, induce
from treesay.parse.model import FEATURE_SCHEME, Parser
from treesay.parse.resources import Files, describe_sources, listed, read_resources
from treesay.parse.rules import choose_rules
from treesay.version import VERSION

_MOST_TEXT = 50_000


def train_parser(
    treebank: Files = (),
    text: Files = (),
    rules: File | None = None,
    settings: Settings | None = None,
) -> Parser:
    """From tagged words, raw text, or both. A treebank's trees are never read.

    `rules` is `ud`, `naseem`, `none` or a file. By default it is `ud` if the tags are UD's.
    """
    files = {"treebank": listed(treebank), "text": listed(text)}
    if not any(files.values()):
        raise ValueError("the parser needs a treebank or a text to learn from")
    resources = read_resources(files["text"], files["treebank"])
    settings = replace(settings or Settings(), rules=choose_rules(rules, resources.tagged))
    annotator = learn_annotator(resources.sentences(), resources.tagged, settings.seed)
    sentences = [*resources.treebank, *map(Tagged, resources.text[:_MOST_TEXT])]
    unsupervised = induce(Annotator(annotator).annotate_gold(sentences), settings)
    metadata = {
        "kind": "parser",
        "treesay": VERSION,
        "format": FORMAT_VERSION,
        "feature_scheme": FEATURE_SCHEME,
        "settings": {**asdict(settings), "rules": settings.rules and settings.rules.name},
        "data": describe_sources({role: list(given) for role, given in files.items()}),
        "rule_share": unsupervised["rule_share"],
    }
    parts = {"tokeniser": resources.tokeniser, "annotator": annotator, "unsupervised": unsupervised}
    return Parser({"metadata": metadata, **parts})
