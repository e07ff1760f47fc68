"""Filling in the agreement features of lean adjectives and verbs, as the treebank has them agree.

The search can choose such a word's form by its head and its subject, but it misses a distant
controller and passes over rare forms. So each word's controller is found by UD's relations, and a
table says which features a word in that construction copies from it, or always has.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from treesay.core import State
from treesay.core._speedups import FEATS, UPOS, XPOS, Memo
from treesay.core.tree import UNKNOWN, Dependents, Sentence, Tree, Word, relabelled
from treesay.core.ud import AGREEMENT, base_relation, join_feats, parse_feats
from treesay.inflect.inflector import Inflector
from treesay.inflect.tags import Tag

_TARGETS = ("ADJ", "VERB", "AUX")
_COPY = "="
_LEAST_COUNT = 3
_LEAST_RELIABILITY = 0.85
_MOST_STEPS = 8

_features = lru_cache(1 << 12)(parse_feats)


class Agreement:
    """Completes lean trees by the table that `learn_agreement` gives."""

    def __init__(self, state: State, inflector: Inflector) -> None:
        self._rules: Mapping[str, Mapping[str, str]] = state
        self._inflector = inflector
        self._kinds = {key.partition(" ")[0] for key in state}
        self._is_lean: Memo[tuple[str, ...], bool] = Memo(self._lacks_agreement, 1 << 12)
        self._agreeing = lru_cache(1 << 14)(self._agreeing_feats)

    def complete(self, tree: Tree) -> Tree:
        """The same words at the same indices. One that has any agreement feature stays as it is."""
        is_lean = self._is_lean.by_fields(tree.words, (UPOS, XPOS, FEATS))
        if not any(is_lean):
            return tree
        words, index = list(tree.words), Dependents(tree.words)
        for at, word in enumerate(words):
            if is_lean[at] and (found := _construction(word, index)):
                key, controller = found
                if rule := self._rules.get(key):
                    values = ((k, controller.get(k) if v == _COPY else v) for k, v in rule.items())
                    feats = self._agreeing(word.lemma, word.upos, word.feats, tuple(values))
                    words[at] = word._replace(feats=feats)
        return relabelled(tree, words)

    def _lacks_agreement(self, tag: tuple[str, ...]) -> bool:
        upos, xpos, feats = tag
        is_lean = xpos == UNKNOWN and AGREEMENT.isdisjoint(parse_feats(feats))
        return is_lean and _kind(upos, feats) in self._kinds

    def _agreeing_feats(
        self, lemma: str, upos: str, feats: str, values: tuple[tuple[str, str | None], ...]
    ) -> str:
        """The features of such a word with these values; or `feats`, if they leave it open."""
        lexicon = self._inflector.lexicon
        uses: Counter[str] = Counter()
        for tag, forms in lexicon.paradigm(self._inflector.rules.lower(lemma)).items():
            if _kind(tag.upos, tag.feats) == _kind(upos, feats):
                uses.update(dict.fromkeys(["", *parse_feats(tag.feats)], sum(forms.values())))
        # A treebank may give no gender to an adjective that has one form for both.
        known = {k: v for k, v in values if 2 * uses[k] >= uses[""]}
        given = parse_feats(feats)
        wanted = join_feats({name: value for name, value in known.items() if value} | given)
        priors, _ = lexicon.tag_set.completions(Tag(upos, UNKNOWN, feats))
        is_usual = any(tag.feats == wanted for tag in priors)
        return wanted if is_usual and None not in known.values() else feats


def learn_agreement(sentences: Iterable[Sentence]) -> State:
    """For each construction, the features that its words copy, and those with a fixed value."""
    uses: Counter[str] = Counter()
    outcomes: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for gold in sentences:
        index = Dependents(gold.tree.words)
        for word in gold.tree.words:
            if word.upos in _TARGETS and (found := _construction(word, index)):
                key, controller = found
                uses[key] += 1
                for name, value in _features(word.feats).items():
                    if name in AGREEMENT:
                        seen = outcomes[key, name]
                        seen.update(["", value, *[_COPY] * (controller.get(name) == value)])
                        seen["comparable"] += name in controller
    rules: defaultdict[str, dict[str, str]] = defaultdict(dict)
    unreliable = set()
    for (key, name), seen in sorted(outcomes.items()):
        total, comparable, copies = seen.pop(""), seen.pop("comparable"), seen.pop(_COPY, 0)
        if 4 * total < uses[key]:
            continue
        [(value, count)] = seen.most_common(1)
        if copies >= max(_LEAST_COUNT, _LEAST_RELIABILITY * comparable, 0.5 * total):
            rules[key][name] = _COPY
        elif count >= max(_LEAST_COUNT, _LEAST_RELIABILITY * total):
            rules[key][name] = value
        else:
            unreliable.add(key)
    # Where only finite verbs agree, as in English, the search does as well alone.
    if all(key.startswith(("Fin", "imperative")) for key in rules):
        return {}
    return {key: rule for key, rule in rules.items() if key not in unreliable}


@lru_cache(1 << 12)
def _kind(upos: str, feats: str) -> str:
    """A word's class, as far as agreement goes."""
    features = parse_feats(feats)
    form = features.get("VerbForm", "")
    if form == "Fin" and features.get("Mood") == "Imp":
        return "imperative"
    return form if upos in ("VERB", "AUX") else f"{upos}{form}"


def _construction(word: Word, index: Dependents) -> tuple[str, Mapping[str, str]] | None:
    """The key of the word's construction and its controller's features, if it has a controller."""
    kind, route, node = _kind(word.upos, word.feats), "", word
    auxiliaries: list[Word] = []
    for _ in range(_MOST_STEPS):
        relation, head = base_relation(node.deprel), index.words.get(node.head)
        own = index.of(node)
        if kind != "Fin" and not auxiliaries and route in ("", "conj"):
            auxiliaries = [w for w in own if base_relation(w.deprel) in ("aux", "cop")]
        subject = _subject(own)
        if subject and "PronType=Rel" not in subject.feats:
            controller, route = subject, f"{route} subject"
            break
        if head is None:
            return None
        if relation in ("amod", "acl", "det") or (subject and relation != "conj"):
            controller, route = head, f"{route} {'antecedent' if subject else 'head'}"
            break
        if relation == "xcomp" and (objects := index.of(head, "obj")):
            controller, route = objects[0], f"{route} object"
            break
        if relation not in ("aux", "cop", "conj", "xcomp", "advcl"):
            return None
        route = route if relation in ("aux", "cop") else relation
        node = head
    else:
        return None
    features, shape = (
        _features(controller.feats),
        "pronoun" if controller.upos == "PRON" else "noun",
    )
    if not route.endswith("head") and (conjuncts := index.of(controller, "conj")):
        shape = " ".join(sorted({w.lemma for c in conjuncts for w in index.of(c, "cc")})) + " list"
        if any(_features(c.feats).get("Gender") != features.get("Gender") for c in conjuncts):
            shape += " mixed"
    verbs = sorted({f"{w.deprel}:{w.lemma}" for w in auxiliaries})
    return " ".join([kind, route, shape, *verbs]), features


def _subject(dependents: Iterable[Word]) -> Word | None:
    """What a predicate agrees with, if it has just one subject."""
    subjects = [w for w in dependents if w.deprel.startswith(("nsubj", "csubj", "expl:subj"))]
    if len(subjects) > 1:
        return min(subjects, key=lambda w: (w.deprel.endswith(":outer"), w.upos != "PRON", w[1:5]))
    return subjects[0] if subjects else None
