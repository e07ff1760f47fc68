"""Romance edits: what follows from a change of number, gender, person or verb."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from treesay.compose.edit.revision import Edits, Revision
from treesay.compose.edit.transformation import Transformation
from treesay.compose.nodes import LEFT, RIGHT, Node
from treesay.core.tree import Multiword, Sentence, Word
from treesay.core.ud import CLOSED_CLASSES, base_relation, parse_feats
from treesay.lang.romance.agreement import Controllers, dependents, is_bound
from treesay.lang.romance.grammar import RomanceGrammar
from treesay.lang.romance.replacement import RomanceReplacement
from treesay.lang.romance.tables import GAP, Pronoun
from treesay.lang.romance.transform.clause import RomanceClause
from treesay.lang.romance.transform.negation import set_negated
from treesay.lang.romance.transform.slips import normalise
from treesay.lang.romance.transform.tense import set_tense
from treesay.lang.romance.verb_group import takes_be
from treesay.lang.und.transform import Transformer
from treesay.lang.und.transform.wording import Wording

if TYPE_CHECKING:
    from treesay.realiser import Realiser


class RomanceRevision(Revision):
    """Runs agreement before and after the edits, and changes the words whose values differ."""

    grammar: RomanceGrammar
    replacement = RomanceReplacement
    periphrastic = ("Aspect", "Polarity", "Voice")
    boundary_classes = (*Revision.boundary_classes, "ADJ", "CCONJ", "NUM")

    def __init__(self, original: Sentence, edits: Edits, grammar: RomanceGrammar) -> None:
        super().__init__(original, edits, grammar)
        self.language = grammar.language
        self._text = original.text

    def sentence(self, realiser: "Realiser") -> Sentence:
        said = super().sentence(realiser)
        is_new = [form != self.written.get(word.id) for word, form in said.inflected()]
        joined = self.language.join(said).multiwords
        tokens = {
            **said.multiwords,
            **{at: t for at, t in joined.items() if any(is_new[at : at + t.size])},
        }
        if "’" not in self._text or "'" in self._text:
            return replace(said, multiwords=tokens)
        tokens = {
            at: Multiword(size, text.replace("'", "’")) for at, (size, text) in tokens.items()
        }
        return replace(said, forms=[f.replace("'", "’") for f in said.forms], multiwords=tokens)

    def transformed(self, realiser: "Realiser", wanted: Transformation) -> Sentence:
        nodes = self._nodes(self.words)
        wording = Wording(realiser, self._original, nodes, partial(normalise, self.language))
        negate = partial(set_negated, shifts_mood=wanted.word is None)
        rules = Transformer(partial(RomanceClause, wording), set_tense, negate)
        return rules.transformed(wording, wanted)

    def prepare(self) -> None:
        super().prepare()
        for word in list(self.words.values()):
            old = self.before.get(word.id, word)
            if word.upos == "PRON" and word != old:
                self._change_pronoun(word, old)
            elif word.upos == "VERB" and word.lemma != old.lemma:
                self._change_auxiliary(word)
            elif word.upos == "NOUN" and word != old:
                self._change_noun(word, old)

    def agree(self, additions: Mapping[Node, int]) -> dict[int, int]:
        grammar = self.grammar
        controllers = Controllers(self.language, grammar.realiser.inflector, grammar.understood)
        before, now = self._nodes(self.before), self._nodes(self.words)
        for node, head in additions.items():
            now[head].children.append(node)
        old, new = (
            {
                node: values
                for i, root in nodes.items()
                if not words[i].head
                for node, values in controllers.values(root).items()
            }
            for nodes, words in [(before, self.before), (now, self.words)]
        )
        for added in (node for top in additions for node in top.walk()):
            grammar.inflect(added, new.get(added, {}))
        for i, node in now.items():
            if node in new and i not in self.held:
                was = old.get(before[i], {}) if i in before else {}
                self._follow(self.words[i], node, was, new[node])
        return {}

    def plain_forms(self, opened: Collection[int]) -> Mapping[int, str]:
        nouns, forms = self.language.nouns, {}
        for word in (self.before[i] for i in opened if i in self.before):
            if word == self.words.get(word.id) and word.upos in (*CLOSED_CLASSES, "ADV", "NUM"):
                forms[word.id] = self._plain(word)
                # *De bons amis* has *des* when nothing stands between.
                is_plural = word.lemma == nouns.indefinite and "Number=Plur" in word.feats
                if is_plural and forms[word.id] == nouns.of and not self._is_negated(word):
                    forms[word.id] = nouns.determiner(word.lemma, {"Number": "Plur"})
        return forms

    def _plain(self, word: Word) -> str:
        """A word as it was written, without its capital or its elision."""
        form = self.case_rules.lower(self.written.get(word.id, word.lemma))
        return self.language.spelling.plain(form, word.upos)

    def _bare(self, pronoun: Word) -> str:
        """A pronoun's plain form without the hyphens of an enclitic."""
        return self._plain(pronoun).rpartition("-")[2]

    def _personal(self, word: Word) -> Pronoun | None:
        """The row of a pronoun as it was written, which is clearer than its lemma."""
        return self.language.pronouns.named(self._bare(word))

    def _nodes(self, words: Mapping[int, Word]) -> dict[int, Node]:
        """The words as nodes, with the features that agreement reads, whoever parsed them."""
        nodes = {
            i: Node(w.lemma, w.upos, parse_feats(w.feats), deprel=w.deprel)
            for i, w in words.items()
        }
        relatives = self.language.clauses.relative_subject, self.language.clauses.relative_object
        place = {i: at for at, i in enumerate(words)}
        for i, word in words.items():
            if word.head:
                nodes[word.head].children.append(nodes[i])
                nodes[i].side = LEFT if place[i] < place[word.head] else RIGHT
        for i, word in words.items():
            row = self._personal(word) if word.upos == "PRON" and word.head else None
            own, form = nodes[i].features, self._bare(word)
            is_expletive = base_relation(word.deprel) == "expl"
            if form == self.language.pronouns.having({}).reflexive and word.upos == "PRON":
                own["Reflex"] = "Yes"
            elif form in relatives and word.upos == "PRON" and word.head:
                if base_relation(nodes[word.head].deprel) == "acl":
                    own.setdefault("PronType", "Rel")
            elif row and own.get("PronType", "Prs") == "Prs" and word.head:
                nodes[i].features = {"PronType": "Prs", **row.features, **own}
                if is_expletive and word.deprel != "expl:subj" and form == row.reflexive:
                    nodes[i].features["Reflex"] = "Yes"
                elif form == row.subject and (is_expletive or word.deprel.startswith("nsubj")):
                    self._settle_subject(nodes[i], nodes[word.head])
        return nodes

    def _settle_subject(self, pronoun: Node, head: Node) -> None:
        """A pronoun repeats a subject (*Paul vient-il*) or takes its place (*il reste un jour*)."""
        for noun in (node for node in dependents(head, "nsubj") if node is not pronoun):
            if noun.side == LEFT and head.children.index(noun) < head.children.index(pronoun):
                pronoun.features = {"PronType": "Prs"}
            else:
                noun.deprel = "dislocated"

    def _follow(
        self, word: Word, node: Node, old: Mapping[str, str], new: Mapping[str, str]
    ) -> None:
        """Give a word its new values, unless it plainly did not have the old ones."""
        own, before = parse_feats(word.feats), self.before.get(word.id)
        changed = {name: value for name, value in new.items() if old.get(name) != value}
        if not changed and word == before:
            return
        if is_bound(node):
            use = "reflexive" if "Reflex" in node.features else "subject"
            was, form = (getattr(self.language.pronouns.having(v), use) for v in (old, new))
            if self._bare(word) == was != form:
                self.pins[word.id] = form
        elif word.upos in ("DET", "PRON", "NUM") or self.language.nouns.paradigm(self._plain(word)):
            self._follow_in_table(word, new)
        elif all(own.get(name, value) == value for name, value in old.items() if name in changed):
            node.features = {**new, **own, **changed}
            self.update(word, **node.features)
            if word.upos != "ADJ" and (form := self.language.verb_form(node)):
                self.pins[word.id] = form

    def _follow_in_table(self, word: Word, values: Mapping[str, str]) -> None:
        nouns, before = self.language.nouns, self.before.get(word.id)
        is_kept = before is not None and word.lemma == before.lemma
        form = self._plain(word) if is_kept else word.lemma
        if form == self.language.negation.article and self._is_negated(word):
            return
        lemma = nouns.paradigm(form) or nouns.paradigm(word.lemma)
        if lemma and nouns.determiner(lemma, values) == GAP:
            lemma = nouns.definite if word.upos == "DET" else None
        if lemma:
            self.update(word, **values)
            self.pins[word.id] = nouns.determiner(lemma, values)
        elif word.upos == "DET":
            self.update(word, **values)

    def _is_negated(self, word: Word) -> bool:
        """Whether a determiner's noun is the object of a negated verb."""
        index = self.dependents()
        verbs = index.path_to_root(word)[2:]
        before = self.language.negation.before
        return any(w.lemma == before for verb in verbs for w in index.of(verb, "advmod"))

    def _change_noun(self, noun: Word, old: Word) -> None:
        """A noun may change its gender with its number, and its possessive's need of an article."""
        nouns, own = self.language.nouns, self.premodifiers(noun)
        number = parse_feats(noun.feats).get("Number")
        if noun.lemma in nouns.feminine_plurals and number:
            self.update(noun, Gender="Fem" if number == "Plur" else "Masc")
        lemmas = {nouns.paradigm(self._plain(word)): word for word in own}
        possessives = {row.possessive for row in self.language.pronouns.personal}
        is_modified = any(w.lemma not in possessives for w in self.dependents().of(noun, "amod"))
        for lemma in possessives.intersection(lemmas):
            was_bare, is_bare = (
                nouns.is_bare(word.lemma, parse_feats(word.feats), lemma) and not is_modified
                for word in (old, noun)
            )
            if was_bare and not is_bare and nouns.definite not in lemmas:
                article = Word(0, nouns.definite, "DET", head=noun.id, deprel="det")
                self.put(article, lemmas[lemma].id)
            elif is_bare and not was_bare and nouns.definite in lemmas:
                self.drop([lemmas[nouns.definite]])

    def _change_pronoun(self, word: Word, old: Word) -> None:
        """Write a personal pronoun for its new lemma or features, in the use that it had."""
        pronouns, own = self.language.pronouns, parse_feats(word.feats)
        if (was := self._personal(old)) is None:
            if self._plain(old) in pronouns.like_predicate and word.lemma == old.lemma:
                self.pins[word.id] = self._plain(old)
            elif self.language.nouns.paradigm(self._plain(old)):
                self._follow_in_table(word, own)
            return
        changes = dict(own.items() - parse_feats(old.feats).items())
        named = pronouns.named(word.lemma) if word.lemma != old.lemma else was
        if named is None:
            return
        wanted = named.features | changes
        row = named if wanted == named.features else pronouns.having(wanted)
        relation, form = base_relation(word.deprel), self._bare(old)
        uses = {"nsubj": "subject", "expl": "subject", "obj": "direct"}
        is_marked = bool(self.dependents().of(word, "case", "conj", "cc", "cop", "mark"))
        likeliest = "stressed" if is_marked else uses.get(relation, "indirect")
        candidates = (likeliest, "subject", "stressed", "direct", "indirect")
        use = next((use for use in candidates if getattr(was, use) == form), likeliest)
        features = dict.fromkeys(["Gender"] * (not row.gender and bool(was.gender))) | row.features
        self.update(word, **features)
        self.pins[word.id] = getattr(row, use) or row.stressed

    def _change_auxiliary(self, verb: Word) -> None:
        """Give a new verb the auxiliary that it takes in a compound tense."""
        verbs, index = self.language.verbs, self.dependents()
        auxiliaries = index.of(verb, "aux")
        if [
            w.lemma in (verbs.perfect, verbs.perfect_be) and w.deprel != "aux:pass"
            for w in auxiliaries
        ] != [True]:
            return
        node = self._nodes(self.words)[verb.id]
        clitics = [
            is_bound(child)
            for child in dependents(node, "obj", "iobj", "expl")
            if child.deprel != "expl:subj"
        ]
        with_be = takes_be(verbs, verb.lemma, bool(index.of(verb, "obj")), any(clitics))
        self.update(auxiliaries[0], verbs.perfect_be if with_be else verbs.perfect)
