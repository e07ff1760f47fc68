"""The order of a Romance clause: what is fronted, inverted or drawn in among the verbs."""

from collections.abc import Sequence, Set

from treesay.compose.nodes import LEFT, Edge, Node
from treesay.compose.phrase import Switches
from treesay.lang.romance.agreement import dependents
from treesay.lang.romance.fields import Clause, NounPhrase
from treesay.lang.romance.phrases import function_words
from treesay.lang.romance.rules import Rules
from treesay.lang.romance.verb_group import VerbGroup

_CLAUSAL = ("ccomp", "xcomp", "advcl")
_INVERTED = {"at the end": Clause.FINAL_SUBJECT, "after the verbs": Clause.INVERTED_SUBJECT}


class Arrangement:
    """Moves a clause's parts from their plain fields, and adds its negators and its verb group."""

    def __init__(self, head: Node, group: VerbGroup, switches: Switches, flags: Set[str]) -> None:
        self.head, self.group, self.switches, self.flags = head, group, switches, flags
        self.language = group.language
        self.subject = next(iter(dependents(head, "nsubj")), None)
        self.is_embedded = "embedded" in flags

    def apply(self, parts: Sequence[Node], head_asks: bool) -> None:
        """`parts` are the head's dependents that are neither its subject nor of its own phrase.

        `head_asks` is for a predicate that has a question word, and so comes first.
        """
        phrases = [n for n in parts if n.deprel not in _CLAUSAL or n.upos != "VERB"]
        phrases = [n for n in phrases if not dependents(n, "cop")]
        head_asks = head_asks and (self.switches.question or self.is_embedded)
        fronted = self._say_what(self.head) if head_asks else self._front(phrases)
        self._place_adverbs(phrases)
        self._negate(phrases)
        if self.subject and not is_asking(self.subject):
            self._invert(self.subject, fronted, [node for node in parts if node is not fronted])
        elif "inverts" in self.flags and self.flags.isdisjoint(["embedded", "infinitive"]):
            self.group.subject = subject_pronoun(self.language, "expl:subj")
        is_later = self.is_embedded or "shares subject" in self.flags
        self.group.is_initial = not is_later and not any(
            self.language.attracts_clitics(child)
            for child in self.head.children
            if child.side == LEFT and isinstance(child.field, Clause)
        )
        self.group.attach(self.head)
        if head_asks:
            self.head.move_to(Clause.QUESTION_WORD)
            for child in self.head.children:
                child.side = LEFT if child.field is Clause.PREDICATE_OPENING else child.side

    def _front(self, phrases: Sequence[Node]) -> Node | None:
        """Put a relative pronoun or a question word first, and return the question word."""
        for node in filter(None, [self.subject, *phrases]):
            if node.features.get("PronType") == "Rel":
                node.place(Edge.PREPOSED, -1)
                return None
        for node in filter(None, [self.subject, *phrases]):
            if is_asking(node) and (self.switches.question or self.is_embedded):
                node.place(Clause.QUESTION_WORD)
                return self._say_what(node)
        return None

    def _say_what(self, node: Node) -> Node:
        what, is_subject = self.language.clauses.what, node is self.subject
        if node.lemma in self.language.clauses.what_words and not dependents(node, "case"):
            use = "subject" if is_subject else "object"
            is_embedded = self.is_embedded and "infinitive" not in self.flags
            node.pin, *others = what[f"embedded {use}" if is_embedded else use].split()
            for word in others:
                node.add(Node(word, "PRON", pin=word), "fixed", NounPhrase.FIXED)
        return node

    def _place_adverbs(self, phrases: Sequence[Node]) -> None:
        adverbs, negation = self.language.adverbs, self.language.negation
        is_finite = self.group.chain[0].features["VerbForm"] == "Fin"
        for node in phrases:
            if node.upos == "PRON" and node.lemma in adverbs.before_main_verb and node.side != LEFT:
                self._leave_adjectives(node)
            is_light = all(child.deprel == "advmod" for child in node.children)
            if node.upos not in ("ADV", "PRON") or not is_light or node.side == LEFT:
                continue
            if node.lemma in negation.only_if_negated and not self.switches.negated:
                continue
            if node.lemma in adverbs.preverbal:
                may_precede = node.lemma in adverbs.before_negator or not self.switches.negated
                if is_finite and may_precede and not self.switches.imperative:
                    node.place(Clause.PREVERBAL_ADVERB)
            elif node.lemma in adverbs.placed:
                self.head.children.remove(node)
                self.group.adverbs.append(node)

    def _leave_adjectives(self, pronoun: Node) -> None:
        """A pronoun moves in among the verbs without them: *n'a rien vu d'étrange*."""
        for adjective in [] if dependents(pronoun, "case") else dependents(pronoun, "amod"):
            pronoun.children.remove(adjective)
            adjective.features |= {"Gender": "Masc", "Number": "Sing"}
            self.head.add(adjective, "xcomp", Clause.OBJECT)

    def _negate(self, phrases: Sequence[Node]) -> None:
        """Add the negators that the switch, or a word such as *never*, calls for."""
        negation, switches = self.language.negation, self.switches
        negative = [n for n in filter(None, [self.subject, *phrases]) if self._is_negative(n)]
        negative += [self.head] if self._is_neither(self.head) else []
        is_negated = switches.negated or (negative and "under negative marker" not in self.flags)
        if "nor" in self.flags or ("neither" in self.flags and not is_negated):
            is_needed = negation.after or "neither" in self.flags  # Il ne boit ni ne fume.
            words = [negation.before] if is_needed else []
        elif is_negated and negation.after:
            words = [negation.before] if negative else [negation.before, negation.after]
        elif is_negated and not any(node.side == LEFT for node in negative):
            words = [negation.before]
        else:
            words = []
        self.group.negators = [Node(w, "ADV", {"Polarity": "Neg"}, w, "advmod") for w in words]
        if negation.article and (is_negated or "under negation" in self.flags):
            objects = [node for node in phrases if node.deprel == "obj"]
            for noun in objects + [c for node in objects for c in dependents(node, "conj")]:
                for det in dependents(noun, "det"):
                    if det.features.get("Definite") == "Ind":
                        det.pin = negation.article

    def _is_negative(self, node: Node) -> bool:
        negation, switches = self.language.negation, self.switches
        # In a question, an adverb such as *jamais* means *ever*.
        if node.lemma in negation.only_if_negated or (switches.question and node.upos == "ADV"):
            return switches.negated and node.lemma in negation.words
        own = [*dependents(node, "det"), *([node] if node.upos in ("ADV", "PRON") else [])]
        return any(word.lemma in negation.words for word in own) or self._is_neither(node)

    def _is_neither(self, node: Node) -> bool:
        return any(word.lemma == self.language.negation.nor for word in dependents(node, "cc"))

    def _invert(self, subject: Node, fronted: Node | None, others: Sequence[Node]) -> None:
        clauses, main = self.language.clauses, self.group.chain[-1]
        is_copular = fronted is self.head
        inverts = fronted is not None and fronted.lemma not in clauses.without_inversion
        if clauses.inversion == "clitic":
            is_bare = not any(node.deprel in ("obj", "xcomp") for node in others)
            is_bare = is_bare and (main is self.head or is_copular)
            is_stylistic = fronted is not None and is_bare and (inverts or is_copular)
            if self.switches.question and not self.is_embedded:
                self._invert_clitic(subject, is_stylistic)
            elif is_stylistic and is_copular and subject.upos != "PRON":
                subject.place(Clause.INVERTED_SUBJECT)
        elif inverts and (is_copular or clauses.inversion != "with a copula"):
            subject.place(_INVERTED.get(clauses.inversion, Clause.INVERTED_SUBJECT))

    def _invert_clitic(self, subject: Node, is_stylistic: bool) -> None:
        """*Vient-il*, *est-ce que je viens*, *où va Paul*, or else *Paul vient-il*."""
        clauses, pronouns = self.language.clauses, self.language.pronouns
        is_clitic = subject.pin in self.language.spelling.subject_clitics and not subject.children
        is_simple = len(self.group.chain) == 1 and self.group.chain[0].features["Tense"] != "Past"
        if subject.pin in clauses.never_inverted or (
            subject.lemma in pronouns.like_predicate and not is_simple
        ):
            marker = function_words(clauses.question_marker, "SCONJ")
            self.head.add(marker, "mark", Clause.QUESTION_MARKER)
        elif is_clitic:
            self.head.children.remove(subject)
            self.group.subject = subject
        elif is_stylistic:
            subject.place(Clause.INVERTED_SUBJECT)
        else:
            self.group.subject = subject_pronoun(self.language, "expl:subj")


def subject_pronoun(language: Rules, deprel: str) -> Node:
    """A pronoun that will take its person, number and gender from a subject."""
    return Node(language.pronouns.having({}).subject, "PRON", {"PronType": "Prs"}, deprel=deprel)


def is_asking(node: Node) -> bool:
    """Whether a phrase has a question word of its own, and not just in a clause inside it."""
    inner = dependents(node, "det", "advmod", "amod")
    return any(word.features.get("PronType") == "Int" for word in (node, *inner))
