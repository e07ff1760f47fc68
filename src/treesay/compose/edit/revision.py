"""Saying an edited sentence: which words may change, and what they become."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count, pairwise, takewhile
from typing import TYPE_CHECKING, NamedTuple

from treesay.compose.agreement import NOMINAL_TAGS
from treesay.compose.edit.overlay import overlaid
from treesay.compose.edit.transformation import Transformation
from treesay.compose.grammar import Grammar
from treesay.compose.nodes import LEFT, Flat, Node, absorb_punctuation, flatten
from treesay.compose.phrase import Kind, Part, Phrase
from treesay.core.errors import TreeError
from treesay.core.levels import uncapitalised
from treesay.core.orthography import shared_prefix
from treesay.core.tree import UNKNOWN, Constraints, Dependents, Sentence, Tree, Word
from treesay.core.ud import join_feats, parse_feats

if TYPE_CHECKING:
    from treesay.realiser import Realiser

KINDS: dict[str, Kind] = {"ADJ": "adjective", "ADV": "adverb", "VERB": "verb", "AUX": "verb"}
"""What a plain string stands for, in the place of a word of each class. Else it is a noun."""

_RUNNERS_UP = 24


class NoRuleError(TreeError):
    """The model's language does not offer an edit, so no sentence can be given it."""


class Addition(NamedTuple):
    head: int
    part: Part
    conjunction: str | None


class Edits(NamedTuple):
    words: Mapping[int, Word]
    """By id, in order."""
    added: Sequence[Addition] = ()
    held: frozenset[int] = frozenset()
    """The words whose agreement features the user has given."""


class Revision:
    """One saying of an edited sentence. A language overrides the public methods that it needs."""

    boundary_classes: Collection[str] = ("DET", "ADP", "PART", "SCONJ", "PRON", "ADV")
    """The classes whose words may change with the word beside them: *a* and *an*, *le* and *l'*."""
    periphrastic: Collection[str] = ()
    """The features that a whole verb group says. A `change` of them goes to `transformed`."""
    replacement: type | None = None
    """The language's own subclass of `Replacement`, if it has one."""

    def __init__(self, original: Sentence, edits: Edits, grammar: Grammar) -> None:
        self.grammar, self.case_rules = grammar, grammar.vocabulary.case_rules
        self.before = {word.id: word for word, _ in original.inflected()}
        self.written = {word.id: form for word, form in original.inflected()}
        self.words, self.added = dict(edits.words), list(edits.added)
        self.pins: dict[int, str] = {}
        self.last_id = max(self.before)
        self._original, self.held = original, edits.held
        self.replaced_id: int | None = None
        self.is_prepared = False

    def sentence(self, realiser: "Realiser") -> Sentence:
        if not self.is_prepared:
            self.prepare()
        nodes = dict(self._additions())
        controllers = self.agree(nodes)
        ids = count(self.last_id + 1)
        added = [flatten(node, ids, head) for node, head in nodes.items()]
        wanted = dict(self.possessives(controllers))
        self.pins |= {i: forms[0] for i, forms in wanted.items() if len(forms) == 1}
        edited = {i for i, word in self.words.items() if word != self.before.get(i)}
        opened = edited | controllers.keys() | self.pins.keys()
        opened |= set(self._at_boundaries(opened))
        said = _best(
            realiser, self._tree(self.words, opened, controllers, added, self.pins), wanted
        )
        # A word that would come out the same without the edits keeps the spelling that it had.
        gone = {self.replaced_id: self.written[self.replaced_id]} if self.replaced_id else {}
        unedited = realiser.sentence(self._tree(self.before, opened, controllers, [], gone))
        usual = {word.id: self.case_rules.lower(form) for word, form in unedited.inflected()}
        changed = {
            word.id: form
            for word, form in said.inflected()
            if word.id in opened and self.case_rules.lower(form) != usual.get(word.id)
        }
        if more := dict(self.respellings(said, changed, usual)):
            pins = self.pins | more
            said = _best(realiser, self._tree(self.words, opened, controllers, added, pins), wanted)
        return overlaid(
            self._original,
            said,
            {*changed, *self.pins, *more},
            realiser.language.enclitic,
            self.case_rules,
        )

    def transformed(self, realiser: "Realiser", wanted: Transformation) -> Sentence:
        """The sentence with these switches. It has no other edits, and its words keep their ids."""
        raise self.no_rule("transform")

    def of_auxiliary(self, word: Word, lemma: str | None) -> Transformation | None:
        """What it comes to, if an auxiliary gets this lemma or with None is removed."""
        return None

    def referred(
        self,
        realiser: "Realiser",
        word_id: int,
        features: Mapping[str, str],
        mentions: Sequence[int] | None,
    ) -> Sentence:
        """The sentence with these features on a word, and on the other mentions of its referent."""
        raise self.no_rule("refer")

    def lowered(self, part: Part, usual: Kind) -> Phrase:
        """A part as the grammar builds it, with its entities named and its values in words."""
        phrase, realiser = self.grammar.phrase(part, usual), self.grammar.realiser
        if phrase.has_entity:
            [phrase] = realiser.language.discourse(realiser).resolved([phrase])
        return self.grammar.lowered(phrase)

    def no_rule(self, edit: str) -> TreeError:
        fault = "the model's language has no rules for this edit"
        return NoRuleError(edit, fault, "edit single words, with change, add and remove")

    def prepare(self) -> None:
        """Make the further edits that the user's call for."""
        for word in list(self.words.values()):
            old = self.before.get(word.id, word)
            number, was = (parse_feats(w.feats).get("Number") for w in (word, old))
            if word.upos in NOMINAL_TAGS and word.id in self.words and number and number != was:
                self.recount(word, number)
        dependents = self.dependents()
        for head, _, conjunction in self.added:
            last = dependents.conjuncts(self.words[head])[-1]
            for cc in dependents.of(last, "cc") if last.deprel == "conj" else ():
                if cc.lemma == conjunction and cc.id in self.words:
                    self._make_comma(cc)

    def agree(self, additions: Mapping[Node, int]) -> dict[int, int]:
        """Each word whose agreement is left to `Agreement.after_edit`, with its noun.

        `additions` has the head of each phrase that is added.
        """
        return dict(self._agreement_targets())

    def plain_forms(self, opened: Collection[int]) -> Mapping[int, str]:
        """Forms for words that are opened, but that only a language's spelling is to change."""
        return {}

    def recount(self, noun: Word, number: str) -> None:
        """Put an article in place of a determiner or numeral that a noun's new number rules out."""
        vocabulary, own = self.grammar.vocabulary, self.premodifiers(noun)
        determiners = [word for word in own if word.upos == "DET"]
        for word in own:
            if word in determiners and vocabulary.lacks(word.lemma, number):
                self.words[word.id] = vocabulary.article(word, "Def") or word
            elif word.deprel == "nummod" and number == "Sing":
                article = None if determiners else vocabulary.article(word, "Ind")
                tree = self.dependents()
                # *At least* and *more than* stay with the article.
                adverbs = tree.of(word, "advmod") if article else []
                kept = {word, *(w for top in adverbs for w in tree.subtree(top))} if article else ()
                self.drop([w for w in tree.subtree(word) if w not in kept])
                self.words |= {word.id: article} if article else {}

    def respellings(
        self, said: Sentence, changed: Mapping[int, str], usual: Mapping[int, str]
    ) -> Iterator[tuple[int, str]]:
        """Forms in place of the model's. A noun keeps its writer's spelling: *wk*, *wks*."""
        for i, form in changed.items():
            old, new = self.before.get(i), self.case_rules.lower(form)
            if old is None or (old.upos, old.lemma) != ("NOUN", self.words[i].lemma):
                continue
            written = self.case_rules.lower(uncapitalised(old, self.written[i], self.case_rules))
            same = shared_prefix(usual[i], new)
            lost, gained = usual[i][same:], new[same:]
            fits = not written.endswith(gained) if gained else written[1:].endswith(lost)
            if written != usual[i] and written.isalpha() and not (lost and gained) and fits:
                yield i, written.removesuffix(lost) + gained

    def dependents(self) -> Dependents:
        return Dependents(self.words.values())

    def premodifiers(self, noun: Word) -> list[Word]:
        """A noun's dependents before it, less those that the user has changed."""
        earlier = takewhile(lambda word: word.id != noun.id, self.words.values())
        return [w for w in earlier if w.head == noun.id and w == self.before.get(w.id)]

    def drop(self, words: Collection[Word]) -> None:
        self.words = {i: word for i, word in self.words.items() if word not in words}
        self.added = [addition for addition in self.added if addition.head in self.words]

    def update(self, word: Word, lemma: str | None = None, **features: str | None) -> Word:
        self.words[word.id] = with_features(word._replace(lemma=lemma or word.lemma), features)
        return self.words[word.id]

    def put(self, word: Word, beside: int, *, after: bool = False) -> Word:
        """Move a word next to another; or add it there, if its id is 0."""
        if not word.id:
            self.last_id += 1
            word = word._replace(id=self.last_id)
        words = [other for other in self.words.values() if other.id != word.id]
        words.insert([other.id for other in words].index(beside) + after, word)
        self.words = {other.id: other for other in words}
        return word

    def _make_comma(self, cc: Word) -> None:
        ids = list(self.words)
        if self.words[ids[ids.index(cc.id) - 1]].lemma == "," and not self.dependents().of(cc):
            del self.words[cc.id]
        else:
            self.words[cc.id] = Word(cc.id, ",", "PUNCT", head=cc.head, deprel="punct")

    def _agreement_targets(self) -> Iterator[tuple[int, int]]:
        """Each word that must agree anew, with its noun."""
        dependents, old_dependents = self.dependents(), Dependents(self.before.values())
        joined = {addition.head for addition in self.added if addition.conjunction}
        for i, noun in self.words.items():
            is_nominal = noun.upos in NOMINAL_TAGS or noun.deprel.startswith("nsubj")
            if not is_nominal or i not in self.before:
                continue
            sizes = {len(one.of(noun, "conj")) for one in (dependents, old_dependents)}
            is_edited = noun != self.before[i] or len(sizes) > 1 or i in joined
            for word in self.grammar.agreement.targets(noun, dependents):
                is_new = word.upos == "ADJ" and word.lemma != self.before.get(word.id, word).lemma
                if (is_edited or is_new) and word.id not in self.held:
                    yield word.id, i

    def _at_boundaries(self, moving: Collection[int]) -> Iterator[int]:
        """The small words beside a word that changes, comes or goes, also across punctuation."""
        dependents, beside = self.dependents(), []
        touched = {*moving, *(self.before.keys() - self.words.keys())}
        for words in (self.before, self.words):
            ids = [i for i, word in words.items() if word.upos != "PUNCT"]
            beside += [b if a in touched else a for a, b in pairwise(ids) if {a, b} & touched]
        for head, _, _ in self.added:
            subtree = {word.id for word in dependents.subtree(self.words[head])}
            beside += [a for a, b in pairwise(self.words) if b in subtree] + [head]
        return (
            i for i in beside if i in self.words and self.words[i].upos in self.boundary_classes
        )

    def _additions(self) -> Iterator[tuple[Node, int]]:
        grammar, dependents = self.grammar, self.dependents()
        for head_id, part, conjunction in self.added:
            head = self.words[head_id]
            if conjunction:
                head = dependents.conjuncts(head)[0]
                node = grammar.build(self.lowered(part, KINDS.get(head.upos, "noun")), head.deprel)
                if node.upos == head.upos != "NOUN" and not node.features:
                    node.features = parse_feats(head.feats)
                node.enclose(Node(conjunction, "CCONJ"), "cc", LEFT).deprel = "conj"
            else:
                phrase = self.lowered(part, "adjective" if head.upos in NOMINAL_TAGS else "adverb")
                node = grammar.add_part(Node(head.lemma, head.upos), phrase)
            is_whole = self._ends_at_punctuation(head) and node.side != LEFT
            absorb_punctuation(node, grammar.realiser.language.usually_before, is_whole)
            yield node, head.id

    def _ends_at_punctuation(self, head: Word) -> bool:
        """Whether punctuation or nothing follows a phrase, so an addition needs no last comma."""
        inside = {word.id for word in self.dependents().subtree(head) if word.upos != "PUNCT"}
        words = list(self.words.values())
        end = max((at for at, word in enumerate(words) if word.id in inside), default=0)
        return all(word.upos == "PUNCT" for word in words[end + 1 : end + 2])

    def _tree(
        self,
        words: Mapping[int, Word],
        opened: Collection[int],
        controllers: Mapping[int, int],
        added: Sequence[Flat],
        pins: Mapping[int, str],
    ) -> Tree:
        extra = [word for more, _, _ in added for word in more]
        now, before = Dependents([*words.values(), *extra]), Dependents(self.before.values())
        agree = self.grammar.agreement.after_edit
        listed = [
            agree(w, controllers[i], now, before) if i in controllers else w
            for i, w in words.items()
        ]
        # A language's rules may look closer at a tree with gaps, so the unedited one has some too.
        listed = [
            w._replace(xpos=UNKNOWN) if w.id in opened and w.upos == "DET" else w for w in listed
        ]
        forms = {i: self.written[i] for i in words if i not in opened}
        forms |= {i: form for i, form in self.plain_forms(opened).items() if i in words}
        forms |= pins
        hints: dict[int, int] = {}
        for _, more_hints, more_pins in added:
            hints, forms = hints | more_hints, forms | more_pins
        constraints = Constraints(hints, forms, list(words), standard=True)
        return Tree([*listed, *extra], constraints, self._original.tree.id)

    def possessives(self, controllers: Mapping[int, int]) -> Iterator[tuple[int, list[str]]]:
        """The forms that each possessive may take, which keep the first letter that it had.

        A treebank may give all possessives one lemma, so that only spelling shows the possessor.
        """
        vocabulary = self.grammar.vocabulary
        for i, noun in controllers.items():
            word = self.words[i]
            if "Poss=Yes" in word.feats and word == self.before.get(i):
                forms = vocabulary.determiners(word.lemma, vocabulary.resolved([self.words[noun]]))
                yield i, [form for form in forms if form[0] == self.written[i][0].lower()]


def _best(realiser: "Realiser", tree: Tree, wanted: Mapping[int, Sequence[str]]) -> Sentence:
    """The best of those in which most words have one of their wanted forms."""
    if not wanted:
        return realiser.sentence(tree)
    found = realiser.n_best(tree, _RUNNERS_UP)
    return max(
        (candidate.sentence for candidate in found),
        key=lambda said: sum(f.lower() in wanted.get(w.id, ()) for w, f in said.inflected()),
    )


def with_features(word: Word, features: Mapping[str, str | None]) -> Word:
    """The word with these features. None takes one away."""
    given = parse_feats(word.feats)
    merged = {name: value for name, value in {**given, **features}.items() if value}
    return word if merged == given else word._replace(xpos=UNKNOWN, feats=join_feats(merged))
