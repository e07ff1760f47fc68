"""Training the models that analyse a sentence: what `features.Extractor` is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from treesay.core import State
from treesay.core.errors import InputError
from treesay.formats.resources.parser_rules import Rules
from treesay.formats.resources.tagged import Tagged
from treesay.learn.events import Batch, Events
from treesay.lm.conditional import learn_conditional
from treesay.lm.kneser_ney import train_kneser_ney
from treesay.parse.annotator import Annotator, learn_annotator
from treesay.parse.arcs import Forest
from treesay.parse.constituency.parser import learn_grammar
from treesay.parse.dependency.spacy import SpacyParser
from treesay.parse.dependency.supervised import learn_builtin
from treesay.parse.dependency.udpipe import learn_udpipe
from treesay.parse.dmv import induction
from treesay.parse.dmv.unsupervised import UnsupervisedParser
from treesay.parse.resources import Resources, Words
from treesay.rank.roles import clauses, contexts
from treesay.rank.templates import CHAINS, COUNTED, FAMILY_OF, WORD_CHOICE

_MAX_WORDS = 300_000  # Of raw text, for all but the n-gram model and the classes.
_MAX_CONTEXT_WORDS = 5_000_000
_MAX_UNPRUNED = 250_000
_STEPS = 16  # In each unit of a rounded log10 probability.


@dataclass(frozen=True)
class Plan:
    groups: Sequence[str]
    parser: str = "builtin"
    """The dependency parser: `builtin`, `udpipe`, or `spacy:` and a pipeline's name."""
    rules: Rules | None = None
    order: int = 4
    seed: int = 0

    def uses(self, family: str) -> bool:
        return any(FAMILY_OF[group] == family for group in self.groups)


def learn_extractor(
    resources: Resources, plan: Plan, whole: tuple[Resources, State] | None = None
) -> State:
    """Train the language models, tagger and parsers, and return an `Extractor`'s state.

    For a fold, `whole` is all the resources with their result. Induced classes and trees then keep
    their meanings, and unchanged parts are not learned again.
    """
    start = whole[1] if whole else {}
    text = resources.sentences()
    if not text:
        fault = "a fold's sentences are all that there is to learn from"
        raise InputError("the training data", fault, "give more different sentences")
    if whole and resources.text is whole[0].text and resources.treebank is whole[0].treebank:
        state = dict(start)
    else:
        state = _learn_from_sentences(resources, text, plan, start)
    state["grammar"] = start.get("grammar")
    is_new = not whole or resources.brackets is not whole[0].brackets
    if plan.uses("constituency") and resources.brackets and is_new:
        state["grammar"] = learn_grammar(resources.brackets)
    return state


def train_ngrams(text: Sequence[Words], order: int) -> State:
    """Train the n-gram model, pruning and rounding a larger text's so as to bound its size."""
    tokens = sum(map(len, text))
    min_count = 1 if tokens < 500_000 else 2 + tokens // 5_000_000
    state = train_kneser_ney(text, order, min_count).state()
    for level in state["levels"] if min_count > 1 else ():
        level[1:] = [(scores * _STEPS).round() / _STEPS for scores in level[1:]]
    return state


def _learn_from_sentences(
    resources: Resources, text: Sequence[Words], plan: Plan, start: State
) -> State:
    lexicon = resources.lexicon if any(map(plan.uses, WORD_CHOICE)) else None
    state: State = {
        "groups": list(plan.groups),
        "counted": {group: COUNTED[group] for group in plan.groups if group in COUNTED},
        "tokeniser": resources.tokeniser,
        "annotator": learn_annotator(
            text, resources.tagged, plan.seed, start.get("annotator"), lexicon
        ),
        "ngrams": train_ngrams(text, plan.order),
        "arpa": start.get("arpa") or (resources.arpa and resources.arpa.state()),
        "unsupervised": None,
        "parser": None,
    }
    annotator = Annotator(state["annotator"])
    batch = _annotated(annotator, resources, _MAX_WORDS)
    events: dict[str, Events] = {"lm": batch.windows(with_ends=True)}
    if plan.uses("unsupervised"):
        settings = induction.Settings(plan.rules, seed=plan.seed)
        state["unsupervised"] = induction.induce(batch, settings, start.get("unsupervised"))
        if "unsuper-more" in plan.groups:
            events["unsuper-more"] = (
                UnsupervisedParser(state["unsupervised"]).parse(batch)[0].choices
            )
    has_arcs = plan.uses("dependency") or plan.uses("agreement")
    if has_arcs or (plan.uses("constituency") and not resources.brackets):
        state["parser"], forest = _learn_parser(resources.trees, annotator, batch, plan)
        events["dep-more"] = forest.choices
        if plan.uses("agreement"):
            events["agreement"] = clauses(forest)
    state["pruned"] = start.get("pruned", len(batch.words) > _MAX_UNPRUNED)
    prune = dict.fromkeys(CHAINS, int(state["pruned"]))
    if plan.uses("context"):
        events["context"] = contexts(_annotated(annotator, resources, _MAX_CONTEXT_WORDS))
        words = len(events["context"].sentence_of)
        prune["context"] = state["context_pruned"] = start.get(
            "context_pruned", words // (3 * _MAX_UNPRUNED)
        )
    state["chains"] = {
        group: [learn_conditional(chain, events[group], prune[group]) for chain in chains]
        for group, chains in CHAINS.items()
        if group in plan.groups
    }
    return state


def _annotated(annotator: Annotator, resources: Resources, max_words: int) -> Batch:
    """The treebank, and as much of the raw text as there is room for."""
    room = max_words - sum(len(sentence.words) for sentence in resources.treebank)
    fitting = sum(total <= room for total in accumulate(map(len, resources.text)))
    return annotator.annotate_gold([*resources.treebank, *map(Tagged, resources.text[:fitting])])


def _learn_parser(
    trees: Sequence[Tagged], annotator: Annotator, text: Batch, plan: Plan
) -> tuple[State, Forest]:
    """The parser, and trees in its style for the generative models to learn from."""
    if plan.parser.startswith("spacy:"):
        parser = SpacyParser({"name": plan.parser.removeprefix("spacy:")})
        forest, text.columns["rel"], _ = parser.parse(text)
        return {"kind": "spacy", "name": parser.name}, forest
    if not trees:
        fault = "a fold's sentences have the only trees"
        raise InputError("the treebank", fault, "give more trees, or leave out dependency features")
    batch = annotator.annotate_gold(trees)
    batch.columns["rel"] = batch.column(tree.deprels or () for tree in trees)
    forest = Forest.of(batch, [tree.heads or () for tree in trees])
    if plan.parser == "udpipe":
        return learn_udpipe(batch, trees), forest
    return learn_builtin(annotator, trees, plan.seed), forest
