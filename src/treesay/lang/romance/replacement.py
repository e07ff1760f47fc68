"""Replacing a phrase in a Romance sentence: subject forms, clitics, and the marks of objects."""

from itertools import takewhile

from treesay.compose.edit.replacement import Replacement
from treesay.compose.edit.revision import Revision
from treesay.compose.nodes import Node
from treesay.compose.parts import NOMINALS
from treesay.compose.phrase import Part, Phrase
from treesay.core.tree import Word
from treesay.core.ud import base_relation, parse_feats
from treesay.lang.romance.agreement import dependents
from treesay.lang.romance.grammar import RomanceGrammar
from treesay.lang.romance.verb_group import VerbGroup


class RomanceReplacement(Replacement):
    def __init__(self, revision: Revision, old: Word, part: Part) -> None:
        super().__init__(revision, old, part)
        assert isinstance(revision.grammar, RomanceGrammar)
        self._grammar, self._language = revision.grammar, revision.grammar.language
        self._verb = self.tree.words.get(old.head, old)
        self._row = self._grammar.personal(self.phrase)
        self._role = self._role_of(old) if self.kind in NOMINALS else ""
        is_alone = len(self.tree.conjuncts(old)) == 1
        self._was_clitic = bool(self._role) and self._is_clitic(old)
        self._clitic = getattr(self._row, self._role, "") if is_alone else ""

    def check(self) -> None:
        super().check()
        spelling, form = self._language.spelling, self.revision.written[self.old.id]
        is_inverted = (
            self.deprel.startswith("nsubj") and form.lstrip("-") in spelling.subject_clitics
        )
        is_inverted = is_inverted and any(self._precedes(verb, self.old) for verb in self._chain())
        if (is_inverted and not self._row) or "Reflex=Yes" in self.old.feats:
            raise self.misfit("give a pronoun" if is_inverted else "replace the subject")

    def stays(self, word: Word) -> bool:
        """An object's preposition goes by the object."""
        return super().stays(word) and not (self._role and base_relation(word.deprel) == "case")

    def node(self, phrase: Phrase) -> Node:
        grammar, language = self._grammar, self._language
        node = super().node(phrase)
        if self._clitic:
            node.pin = self._clitic
        elif (
            self._row
            and self.deprel.startswith("nsubj")
            and len(self.tree.conjuncts(self.old)) == 1
        ):
            node.pin = self._row.subject
        elif self._role == "indirect":
            return grammar.after(language.nouns.to, phrase, self.deprel)
        elif self._role and (marker := language.object_marker(self._verb.lemma, node)):
            return grammar.after(marker, phrase, self.deprel)
        elif self._role and language.negation.article and self._negators():
            for word in dependents(node, "det"):
                is_indefinite = word.features.get("Definite") == "Ind"
                word.pin = language.negation.article if is_indefinite else word.pin
        return node

    def fit(self, head: Word) -> None:
        if self._clitic:
            relation = "obj" if self._role == "direct" else "iobj"
            self.revision.words[head.id] = head._replace(deprel=relation)
            self._place_clitic(relation)
        elif self._was_clitic:
            self._place_object()

    def _role_of(self, word: Word) -> str:
        """The name of the clitic that could stand for a word, or "" if it is no object."""
        verb, relation = self._verb, base_relation(word.deprel)
        if verb.upos != "VERB":
            return ""
        if relation in ("obj", "iobj"):
            return "direct" if relation == "obj" else "indirect"
        verbs, cases = self._language.verbs, [case.lemma for case in self.tree.of(word, "case")]
        has_recipient = verb.lemma in verbs.with_recipient | verbs.dative
        return "indirect" * (
            relation == "obl" and has_recipient and cases == [self._language.nouns.to]
        )

    def _is_clitic(self, word: Word) -> bool:
        is_bare = word.upos == "PRON" and not self.tree.of(word, "case", "conj", "det")
        is_subject = word.deprel.startswith("nsubj") or word.deprel == "expl:subj"
        return is_bare and not is_subject and self._bare(word) in self._language.spelling.clitics

    def _chain(self) -> list[Word]:
        verbs = [*self.tree.of(self._verb, "aux", "cop"), self._verb]
        return [word for word in verbs if word.upos in ("VERB", "AUX")]

    def _negators(self) -> list[Word]:
        own = self.tree.of(self._verb, "advmod")
        return [word for word in own if word.lemma == self._language.negation.before]

    def _precedes(self, first: Word, second: Word) -> bool:
        ids = list(self.tree.words)
        return ids.index(first.id) < ids.index(second.id)

    def _place_clitic(self, relation: str) -> None:
        """Put the clitic where the builder would, among the verbs and their other clitics."""
        own = [word for word in self.tree.of(self._verb) if word != self.old]
        roles = self._chain(), list(filter(self._is_clitic, own)), self._negators()
        nodes = {word: self._node_of(word) for words in roles for word in words}
        chain, clitics, negators = ([nodes[word] for word in words] for words in roles)
        earlier = [w for w in own if w not in nodes and self._precedes(w, roles[0][0])]
        is_drawn = any(self._language.attracts_clitics(self._node_of(word)) for word in earlier)
        new = Node(self._clitic, "PRON", pin=self._clitic, deprel=relation)
        group = VerbGroup(self._language, chain, [*clitics, new], negators, is_initial=not is_drawn)
        order, ids = group.in_order(), {node: word.id for word, node in nodes.items()}
        at, host = order.index(new), self._language.clitic_host(chain, group.clitics)
        is_enclitic = at > order.index(host)
        self.move(ids[order[at - 1 if is_enclitic else at + 1]], after=is_enclitic)

    def _node_of(self, word: Word) -> Node:
        features = {"VerbForm": "Fin", "Tense": "Pres"} | parse_feats(word.feats)
        node = Node(word.lemma, word.upos, features, self._bare(word), word.deprel)
        node.children = list(map(self._node_of, self.tree.of(word, "det")))
        return node

    def _place_object(self) -> None:
        """Put a phrase that was a clitic after the verb, its negator, and any direct object."""
        words, verb = self.revision.words, self._verb
        later = [word for word in self.tree.words.values() if self._precedes(verb, word)]
        inside = {w.id for top in self.tree.of(verb, "obj") for w in self.tree.subtree(top)}

        def is_passed(word: Word) -> bool:
            is_small = (
                word.upos == "ADV"
                or self._is_clitic(word)
                or (word.deprel.startswith("nsubj") and word.upos == "PRON")
            )
            return word.id in inside or (is_small and word.head == verb.id)

        passed = [
            word
            for word in takewhile(is_passed, later)
            if word.id != self.old.id and word.id in words
        ]
        self.move([verb, *passed][-1].id, after=True)

    def _bare(self, pronoun: Word) -> str:
        form = self.revision.written.get(pronoun.id, pronoun.lemma).lower()
        return self._language.spelling.plain(form, pronoun.upos).rpartition("-")[2]
