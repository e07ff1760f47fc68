"""Where a verb group's words go, and the adverbs among them: *will never be fully paid*."""

from collections.abc import Collection
from itertools import takewhile

from treesay.compose.edit.tokens import Token, Tokens
from treesay.lang.en.closed_class import WH_WORDS
from treesay.lang.en.transform.clauses import FLOATING_QUANTIFIERS, Clause, is_adverb, is_negator

# Those that go before *not*, and those that go after it. Any other adverb is one of manner or
# degree, and goes just before the main verb.
_OUTER_ADVERBS = (
    "almost also apparently certainly clearly consequently definitely evidently frankly hopefully "
    "however honestly instead just maybe nevertheless now obviously perhaps personally please "
    "presumably probably reportedly simply sometimes still surely then therefore thus unfortunately"
)
_INNER_ADVERBS = (
    "actually again already always currently even eventually ever finally frequently generally "
    "hardly indeed later longer never normally occasionally often once only previously rarely "
    "really recently scarcely seldom since soon typically usually yet"
)
_OUTER = frozenset(_OUTER_ADVERBS.split())
_INNER = frozenset([*_INNER_ADVERBS.split(), *FLOATING_QUANTIFIERS])
# After *be*, these belong to the predicate: *will be really good*.
_GRADING = ("almost", "clearly", "even", "just", "longer", "only", "really", "simply")
_LINKING = ("here", "so", "then", "there", "yet")


class MiddleField:
    """The stretch of a clause that has its verbs and their adverbs, less an inverted operator."""

    def __init__(self, tokens: Tokens, clause: Clause) -> None:
        self._tokens, self._clause = tokens, clause
        self._subject = tokens.phrase(clause.subject) if clause.subject else []
        operator = clause.verbs[0]
        self._has_do = operator.lemma == "do" and operator is not clause.main
        if verbs := clause.verbs[clause.was_inverted :]:
            start, end = tokens.index(verbs[0]), tokens.index(verbs[-1]) + 1
        else:
            start = end = tokens.index(self._subject[-1]) + 1
        is_bare = clause.borrowed or not clause.is_operator(operator)
        if clause.was_inverted or self._has_do or is_bare:
            while start and self._is_medial(tokens[start - 1], tokens[start : start + 1]):
                start -= 1
        if len(clause.verbs) == 1 and (clause.is_operator(operator) or clause.negator):
            end = self._end_after_be(end)
        self._start, self._old = start, tokens[start:end]
        markers = [t for t in self._old if t.lower == "to" and clause.was.modal == "ought"]
        self.group = [*clause.verbs, *markers, *filter(None, [clause.negator])]
        """The words of the old verb group."""
        self._adverbs = [token for token in self._old if token not in self.group]

    def arrange(self, verbs: list[Token], negator: Token | None, has_operator: bool) -> None:
        """Put a new verb group in the field, and its operator before the subject if it inverts."""
        outer, inner, manner = self._classified(negator)
        operator, rest = verbs[:has_operator], verbs[has_operator:]
        negation = [negator] if negator else []
        if negator and negator.is_glued:
            operator, negation = [*operator, negator], []
        later = []
        for verb in rest[:-1]:  # An adverb stays after a later auxiliary: would have never been.
            is_kept = verb in self._old and verb is not self._clause.verbs[0]
            following = self._old[self._old.index(verb) + 1 :] if is_kept else []
            later += [verb, *takewhile(inner.__contains__, following)]
        inner = [adverb for adverb in inner if adverb not in later]
        tail = [*negation, *inner, *later, *manner, *rest[-1:]]
        if self._clause.inverted:
            self._tokens.put(self._start, [*outer, *tail])
            self._tokens.put_before(self._subject[0], *operator)
        elif len(operator) > 1 or (operator and operator[0].lemma == "do"):
            self._tokens.put(self._start, [*outer, *operator, *tail])
        else:
            self._tokens.put(self._start, [*operator, *outer, *tail])

    def _classified(self, negator: Token | None) -> tuple[list[Token], ...]:
        """The adverbs that go before *not*, those after it, and those before the main verb."""
        clause, adverbs = self._clause, self._adverbs
        outer = max(self._before(clause.negator), self._before(clause.verbs[0]) * self._has_do)
        if negator and not clause.negator:
            leading = list(takewhile(lambda adverb: adverb.lower not in _INNER, adverbs))
            outer = _through(leading, _OUTER)
        inner = max(
            outer, _through(adverbs, _OUTER | _INNER), *map(self._before, clause.verbs[1:-1])
        )
        if clause.verbs[-1] not in self._old[1:]:  # They all follow *be*.
            inner = len(adverbs)
        return adverbs[:outer], adverbs[outer:inner], adverbs[inner:]

    def _before(self, token: Token | None) -> int:
        """How many of the adverbs came before a token of the field."""
        earlier = self._old[: self._old.index(token)] if token and token in self._old else []
        return sum(adverb in earlier for adverb in self._adverbs)

    def _is_medial(self, token: Token, following: list[Token]) -> bool:
        """Whether a token that comes before the verbs belongs among them."""
        clause = self._clause
        if token in self._subject or token in clause.verbs or token.lower in WH_WORDS:
            return False
        is_piece = any(t.is_glued and "-" in (t.form, token.form) for t in following)
        if token is clause.negator or is_piece or (token.opens and clause.subject):
            return True
        if self._subject and self._tokens.precedes(token, self._subject[0]):
            return False
        head = token.head.head if token.head and is_adverb(token.head) else token.head
        is_link = token.lower in _LINKING and not clause.subject
        return is_adverb(token) and clause.head in (head, token.head) and not is_link

    def _end_after_be(self, start: int) -> int:
        """The end of *not* and of the clause's adverbs, after which the predicate starts."""
        clause, tokens, end = self._clause, self._tokens, start
        for at in range(start, len(tokens)):
            token, word = tokens[at], tokens[at].lower
            if token is clause.head or not (is_adverb(token) or is_negator(token) or word == "no"):
                break
            is_listed = word in _OUTER | _INNER and word not in _GRADING
            is_listed |= (tokens[at - 1].lower, word) == ("no", "longer")
            following = tokens[at + 1].lower if at + 1 < len(tokens) else "."
            is_inside = following[0].isalnum() and following not in ("of", "and", "or")
            is_inside &= word not in FLOATING_QUANTIFIERS or token.relation != "det"
            if token is clause.negator or (is_listed and is_inside and end == at):
                end = at + 1
            elif is_listed and is_inside and tokens[at - 1].lower in (*_GRADING, "no", "very"):
                end = at + 1  # Almost always.
        return end


def _through(adverbs: list[Token], words: Collection[str]) -> int:
    """How many adverbs there are up to the last of these words, or the end of an aside."""
    ends = (at for at, a in enumerate(adverbs, 1) if a.lower in words or a.form in (",", ")"))
    return max(ends, default=0)
