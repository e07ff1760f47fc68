"""The stages of training a ranker, from files to a `Ranker`."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

import numpy as np

from treesay.core import State
from treesay.core.candidate import CandidateSet
from treesay.core.errors import InputError, warn
from treesay.formats.candidates.reader import SetFormat, read_sets
from treesay.formats.resources.raw_text import tokenise
from treesay.formats.text import Files, file_list
from treesay.formats.text.lines import File, display_name
from treesay.lm.neural import DEFAULT_MODEL, NeuralModel, require
from treesay.parse.dependency.spacy import SpacyParser
from treesay.parse.dmv.rules import choose_rules
from treesay.parse.resources import Resources, describe_sources, read_resources
from treesay.parse.tokeniser import Tokeniser, fold
from treesay.rank.features import LENGTH, Extractor
from treesay.rank.ranker import Ranker, Scores, check_set
from treesay.rank.templates import FAMILIES, FAMILY_OF, WORD_CHOICE
from treesay.rank.train.analysers import Plan, learn_extractor
from treesay.rank.train.design import Builder, Design, Example, Loss, differ_in_words, make_example
from treesay.rank.train.fitting import Fit, fit_blends, fit_weights, prior_widths
from treesay.rank.train.folds import each_fold
from treesay.rank.train.selection import CUT_OFFS, Method, reliabilities, select
from treesay.store.model import header

FOLDS = 5

_MAX_WEIGHTS = 300_000
_MANY_SETS = 300
_BY_TREES = ("precision", "recall")

Report = Callable[[str], None]


@dataclass(frozen=True)
class Analysed:
    """Training sets with their features. `examples` is in the order of the design's rows."""

    extractor: State
    examples: Sequence[Example]
    held_out: Sequence[int]
    held_out_extractor: State
    """The extractor that has not seen the held-out sets' sentences."""
    builder: Builder


def train_ranker(
    sets: Files,
    *,
    weights: Sequence[float] = (),
    text: Files = (),
    treebank: Files = (),
    brackets: Files = (),
    arpa: File | None = None,
    lexicon: Files = (),
    features: str | Iterable[str] | None = None,
    parser: str = "builtin",
    rules: File | None = None,
    selection: Method = "none",
    loss: Loss = "sets",
    penalty: float | None = None,
    back_off: bool = True,
    neural_model: str = DEFAULT_MODEL,
    order: int = 4,
    folds: int = FOLDS,
    seed: int = 0,
    credit: str = "",
    format: SetFormat | None = None,
    encoding: str | None = None,
    report: Report = lambda stage: None,
) -> Ranker:
    """Learn a ranker from candidate sets with references, or from preferred pairs.

    The arguments are those of `treesay train-ranker`. `report` is told as each stage begins.
    The same files and seed give the same ranker.
    """
    if folds < 2 or selection not in get_args(Method) or loss not in get_args(Loss):
        raise ValueError("give at least two folds, and a selection and a loss that exist")
    if penalty is not None and not 0 < penalty < math.inf:
        raise ValueError("give a penalty above 0, or none")
    roles = {"sets": sets, "text": text, "treebank": treebank, "brackets": brackets}
    files = {role: file_list(given) for role, given in {**roles, "lexicon": lexicon}.items()}
    weights = check_weights(weights, len(files["sets"]))
    requested = None if features is None else parse_features(features)
    check_parser(parser)
    neural = NeuralModel(neural_model, quick=True) if "neural" in (requested or ()) else None
    report("Reading")
    given = [
        [example._replace(weight=weight) for example in _read_examples(file, format, encoding)]
        for file, weight in zip(files["sets"], weights, strict=True)
    ]
    resources = read_resources(
        files["text"], files["treebank"], files["brackets"], arpa, encoding, files["lexicon"]
    )
    reworded = differ_in_words([example for examples in given for example in examples])
    groups = _check_groups(requested, resources, parser, selection, reworded)
    plan = Plan(groups, parser, choose_rules(rules, resources.tagged, encoding), order, seed)
    analysed = analyse(given, resources, plan, folds, report)
    examples, extractor = analysed.examples, Extractor(analysed.extractor)

    report("Fitting the weights")
    design = analysed.builder.build(min_support=1 if len(examples) < _MANY_SETS else 2)
    reliable = reliabilities(extractor, resources.trees) if selection in _BY_TREES else {}
    choices = {
        cut_off: select(design, design.tag_pairs != 0, selection, cut_off, len(examples), reliable)
        for cut_off in (CUT_OFFS[:1] if selection == "none" else CUT_OFFS)
    }
    widths = prior_widths(design, examples)
    fitted = fit_weights(design, examples, analysed.held_out, choices, loss, widths, penalty)
    if neural:
        report("Weighing the pretrained model")
    settings = {
        "features": groups,
        "parser": analysed.extractor["parser"] and parser,
        "phrases": _kind_of_phrases(plan, resources),
        "tags": "tagger" if resources.tagged else "induced classes",
        "rules": plan.rules and display_name(plan.rules.name),
        **{"selection": selection, "cut_off": fitted.cut_off, "penalty": fitted.penalty},
        **{"loss": loss, "order": order, "folds": folds, "seed": seed},
        "weights": weights,
    }
    state = {
        "metadata": {
            **header(Ranker),
            "settings": settings,
            "data": describe_sources({**files, "arpa": [arpa] if arpa else []}),
            "credit": credit,
            "sets": len(examples),
        },
        "extractor": analysed.extractor,
        **_stored_weights(design, fitted),
        "blends": fit_blends(examples, analysed.held_out, fitted.held_out_scores, neural),
        "back_off": back_off,
        "neural": neural and neural.name,
    }
    _weigh_length(state, design, fitted, analysed)
    return Ranker(state)


def analyse(
    given: Sequence[Sequence[Example]],
    resources: Resources,
    plan: Plan,
    folds: int,
    report: Report,
) -> Analysed:
    """Extract the features of each file's examples, fold by fold.

    With no other text, their references are the text.
    """
    if not resources.treebank and not resources.text:
        tokenise = Tokeniser(resources.tokeniser)
        references = (tokenise(example.reference) for examples in given for example in examples)
        unique = {tuple(map(fold, words)): None for words in references if words}
        resources = replace(resources, text=list(unique))
    report("Learning the language models, tags and parsers")
    whole = learn_extractor(resources, plan)
    builder = Builder()
    ordered: list[Example] = []
    last_start = 0
    for part in each_fold(given, resources, folds):
        report(f"Analysing fold {part.number} of {folds} with models that have not seen it")
        last_start = len(ordered)
        ordered += [example for examples in part.examples for example in examples]
        state = learn_extractor(part.resources, plan, (resources, whole))
        builder.add(Extractor(state), ordered[last_start:])
    return Analysed(whole, ordered, range(last_start, len(ordered)), state, builder)


def parse_features(features: str | Iterable[str]) -> list[str]:
    """The groups that some families' or groups' names stand for."""
    names = features.split(",") if isinstance(features, str) else features
    chosen = {group for name in names for group in FAMILIES.get(name.strip(), [name.strip()])}
    for name in sorted((chosen or {""}) - FAMILY_OF.keys()):
        raise ValueError(f"{name!r} is not a feature; choose among {', '.join(FAMILIES)}")
    return [group for group in FAMILY_OF if group in chosen]


def check_weights(weights: Sequence[float], files: int) -> list[float]:
    """How much the sets of each file count: by default, all the same."""
    if weights and (len(weights) != files or not all(0 < weight < math.inf for weight in weights)):
        raise ValueError(f"give one weight above 0 for each file of sets ({files}), or none")
    return [*map(float, weights)] or [1.0] * files


def check_parser(parser: str) -> None:
    """Refuse a parser that is unknown or not installed, before minutes of training."""
    if parser == "udpipe":
        require("ufal.udpipe", "udpipe")
    elif parser.startswith("spacy:"):
        SpacyParser({"name": parser.removeprefix("spacy:")})
    elif parser != "builtin":
        raise ValueError(f"{parser!r} is not a parser; choose builtin, udpipe or spacy:PIPELINE")


def _read_examples(file: File, format: SetFormat | None, encoding: str | None) -> list[Example]:
    found = []
    for candidates in read_sets(file, format, encoding=encoding):
        check_set(candidates, tokenise)
        found.append(make_example(candidates))
    examples = [example for example in found if example]
    if not examples:
        fault = "no set has one candidate that is nearer to its reference than another"
        raise InputError(display_name(file), fault, "give sets of two or more different sentences")
    if idle := len(found) - len(examples):
        note = f"{idle} of {len(found)} sets offer no choice between better and worse; skipped"
        warn(f"{display_name(file)}: {note}")
    return examples


def _check_groups(
    requested: list[str] | None,
    resources: Resources,
    parser: str,
    selection: Method,
    reworded: bool,
) -> list[str]:
    """The feature groups: by default all that the resources allow, less the pretrained model.

    Those that judge the choice of words wait for a lexicon, or for sets that are `reworded`.
    """
    has_parser = bool(resources.trees) or parser.startswith("spacy:")
    allowed = {"dependency": has_parser, "constituency": has_parser or bool(resources.brackets)}
    allowed["agreement"] = has_parser
    usual = [g for g, family in FAMILY_OF.items() if allowed.get(family, family != "neural")]
    if not (reworded or resources.lexicon):
        usual = [group for group in usual if group not in WORD_CHOICE]
    groups = requested or usual
    families = {FAMILY_OF[group] for group in groups}
    remedy = "give a --treebank whose HEAD column is filled"
    for family in sorted(families):
        if not allowed.get(family, True):
            other = ", or --brackets" if family == "constituency" else ""
            raise InputError(f"--features {family}", "there are no trees", remedy + other)
    if resources.lexicon and not families & {*WORD_CHOICE}:
        raise InputError("--lexicon", "no feature uses it", "add context to --features")
    if parser == "udpipe" and not has_parser:
        raise InputError("--parser udpipe", "there are no trees to train it on", remedy)
    if selection in _BY_TREES and not resources.trees:
        raise InputError(f"--select {selection}", "there are no trees to judge by", remedy)
    if selection != "none" and "unsupervised" not in families:
        fault = "it chooses among the unsupervised parser's features"
        raise InputError(f"--select {selection}", fault, "add unsupervised to --features")
    if selection == "gain-indirect":
        groups = parse_features([*groups, "unsuper-unlex"])
    return groups


def _kind_of_phrases(plan: Plan, resources: Resources) -> str | None:
    if not plan.uses("constituency"):
        return None
    return "parsed" if resources.brackets else "projected from dependencies"


def _stored_weights(design: Design, fitted: Fit) -> State:
    """The weights that matter most: large ones, of features that are often in question."""
    weights = fitted.counted.astype(np.float16)
    strength = np.abs(weights.astype(float)) * np.sqrt(design.support)
    kept = np.sort(np.argsort(-strength, kind="stable")[: min(_MAX_WEIGHTS, (strength > 0).sum())])
    # The last digits depend on how many threads the optimiser had.
    measures = zip(design.names, fitted.measured.round(6).tolist(), strict=True)
    return {
        "keys": design.keys[kept],
        "weights": weights[kept],
        "measures": [[group, name, weight] for (group, name), weight in measures],
    }


def _weigh_length(state: State, design: Design, fitted: Fit, analysed: Analysed) -> None:
    """Set the weight of length from the n-gram model, if the sets cannot teach it.

    They cannot if their candidates are nearly always equally long. A word then costs what it does
    in the n-gram model, on the scale of the ranker's scores.
    """
    if ("lm", LENGTH) not in design.names:
        return
    column = design.names.index(("lm", LENGTH))
    firsts = np.cumsum([0, *[len(example.texts) for example in analysed.examples[:-1]]])
    if np.logical_or.reduceat(design.measures[:, column] != 0, firsts).mean() > 0.05:
        return
    scale = design.lm @ fitted.scores(design) / max(design.lm @ design.lm, 1e-9)
    texts = [analysed.examples[at].texts[0] for at in analysed.held_out[:1000]]
    ranker = Ranker({**state, "extractor": analysed.held_out_extractor, "neural": None})
    alone = ranker.score_sets(CandidateSet(1, [text]) for text in texts)
    scores = Scores(*np.concatenate([own for _, own in alone], axis=1))
    words = sum(map(len, map(Tokeniser(analysed.extractor["tokeniser"]), texts)))
    state["measures"][column][2] += round(
        float((scale * scores.lm - scores.total).sum() / words), 6
    )
