"""Agreement in a UD tree: which words take their features from a noun, and which values."""

from collections.abc import Iterator

from treesay.compose.vocabulary import Vocabulary
from treesay.core.levels import lean
from treesay.core.tree import Dependents, Word
from treesay.core.ud import AGREEING, AGREEMENT, base_relation, parse_feats

NOMINAL_TAGS = ("NOUN", "PROPN", "PRON")
SUBJECTS = ("nsubj", "csubj", "expl")


class Agreement:
    """Agreement as UD's relations and a treebank show it. A language may refine each method."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def targets(self, noun: Word, dependents: Dependents) -> list[Word]:
        """The words that may agree with a noun. Whether each does is the model's to say."""
        found = dependents.of(noun, "det")
        for modifier in dependents.of(noun, "amod", "acl"):
            if all(map(_is_relative, dependents.of(modifier, *SUBJECTS))):
                found += _predicates(modifier, dependents)
        first = dependents.conjuncts(noun)[0]
        if base_relation(first.deprel) == "nsubj" and first.head:
            head = dependents.words[first.head]
            outer = _outer_verbs(head, dependents)
            inner = [word for word in _predicates(head, dependents) if word not in outer]
            found += outer if first.deprel == "nsubj:outer" else inner
            # A raising verb with an expletive agrees with the subject of its complement.
            above = dependents.words.get(head.head)
            if head.deprel == "xcomp" and above and dependents.of(above, "expl"):
                found += [above, *dependents.of(above, "aux")]
        return [
            word
            for word in found
            if word.upos in AGREEING and (word.upos == "ADJ" or "VerbForm=Inf" not in word.feats)
        ]

    def participle_agrees(self, word: Word, dependents: Dependents) -> bool:
        """Whether a participle goes by its subject.

        It does unless it is active, with auxiliaries of which none is the language's copula.
        """
        auxiliaries = dependents.of(word, "aux", "cop")
        auxiliaries = auxiliaries or dependents.of(dependents.conjuncts(word)[0], "aux", "cop")
        is_active = {auxiliary.deprel for auxiliary in auxiliaries} == {"aux"}
        return not is_active or self.vocabulary.copula() in [w.lemma for w in auxiliaries]

    def after_edit(self, word: Word, noun_id: int, now: Dependents, before: Dependents) -> Word:
        """A target of an edited noun, with the values that it must take, or else with none.

        Those left out are the model's to settle. But it may know few of a rare word's forms, or
        misjudge a distant subject, so a word that plainly did agree is given the noun's new values.
        """
        vocabulary, own = self.vocabulary, parse_feats(word.feats)
        noun, old_noun = now.words[noun_id], before.words[noun_id]
        nouns, old_nouns = now.conjuncts(noun), before.conjuncts(old_noun)
        if _is_attributive(word, now):
            nouns, old_nouns = [noun], [old_noun]
        new, old = (parse_feats(ns[0].feats) | vocabulary.resolved(ns) for ns in (nouns, old_nouns))
        shared = AGREEMENT & own.keys() & old.keys()
        is_finite, is_marked = own.get("VerbForm") == "Fin", bool(AGREEMENT & own.keys())
        is_participle = word.upos == "VERB" and is_marked and not is_finite
        if is_participle and not self.participle_agrees(word, now):
            return word
        if any(own[name] != old[name] for name in shared):
            return lean(word)
        if word.upos == "DET":
            return vocabulary.determining(word, {k: v for k, v in new.items() if k in AGREEMENT})
        if is_finite:
            is_left = not shared and ("Tense" not in own or noun.head in (word.id, word.head))
            if is_left or len(nouns + old_nouns) > 2:
                return lean(word)
            new, shared = {"Person": own.get("Person", "3")} | new, shared | {"Number", "Person"}
        elif is_marked:
            is_new = word != before.words.get(word.id)
            shared |= {n for n in ("Gender", "Number") if is_new or new.get(n) != old.get(n)}
        return vocabulary.agreeing(word, {name: new[name] for name in shared if name in new})

    def applied(self, words: list[Word]) -> list[Word]:
        """Built words with their nouns' values, since a model passes over rare forms."""
        vocabulary, dependents, agreed = self.vocabulary, Dependents(words), {}
        is_rich = vocabulary.adjectives_agree()
        for noun in (w for w in words if w.upos in NOMINAL_TAGS and not _is_relative(w)):
            for word in self.targets(noun, dependents):
                is_inside = noun in dependents.path_to_root(word)
                nouns = [noun] if is_inside else dependents.conjuncts(noun)
                if word != lean(word) or not (is_rich or (is_inside and word.upos != "ADJ")):
                    continue
                if word.upos == "DET" and is_rich:
                    agreed[word.id] = vocabulary.determining(word, vocabulary.resolved(nouns))
                elif word.upos == "ADJ" and not _is_attributive(word, dependents):
                    agreed[word.id] = vocabulary.agreeing(word, vocabulary.resolved(nouns))
                elif "VerbForm=Fin" in word.feats and all(other.upos != "PRON" for other in nouns):
                    values = vocabulary.resolved(nouns) | {"Person": "3"}
                    agreed[word.id] = vocabulary.agreeing(word, values)
        return [agreed.get(word.id, word) for word in words]


def _is_attributive(word: Word, dependents: Dependents) -> bool:
    return base_relation(dependents.conjuncts(word)[0].deprel) in ("amod", "det")


def _is_relative(word: Word) -> bool:
    return word.upos == "PRON" and "Rel" in parse_feats(word.feats).get("PronType", "")


def _outer_verbs(head: Word, dependents: Dependents) -> list[Word]:
    """The verbs of an outer subject, whose predicate is a clause. The words must be in order."""
    if not any(word.deprel.endswith(":outer") for word in dependents.of(head)):
        return []
    verbs = dependents.of(head, "aux", "cop")
    return verbs[: next((i + 1 for i, w in enumerate(verbs) if w.deprel == "cop"), 0)]


def _predicates(head: Word, dependents: Dependents) -> Iterator[Word]:
    """A predicate and those that share its subject, each with its auxiliaries."""
    waiting = [head]
    for word in waiting:
        yield word
        yield from dependents.of(word, "aux", "cop")
        for other in dependents.of(word, "conj", "xcomp"):
            is_of_object = other.deprel == "xcomp" and dependents.of(word, "obj")
            if all(map(_is_relative, dependents.of(other, *SUBJECTS))) and not is_of_object:
                waiting.append(other)
