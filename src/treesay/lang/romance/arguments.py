"""A Romance clause's parts: what kind each is, and its relation to the verb."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from treesay.compose.measures import DURATION
from treesay.compose.parts import NOMINALS, innermost, word_of
from treesay.compose.phrase import Kind, Part, Phrase
from treesay.lang.romance.measures import ADVERBIAL
from treesay.lang.romance.phrases import PhraseGrammar, flag_clauses
from treesay.lang.romance.tables import Nouns
from treesay.lang.und.counts import is_score


@dataclass(eq=False)
class Argument:
    """One of a clause's parts, with its relation."""

    phrase: Phrase
    relation: str
    is_before_predicate: bool = False


def read_arguments(
    grammar: PhraseGrammar, clause: Phrase, lemma: str, is_linking: bool
) -> tuple[list[Argument], list[str]]:
    """A clause's arguments, and its adverbial clitics. `is_linking` makes a string an adjective."""
    language, parts, clitics = grammar.language, [], []
    for part in _with_raised(grammar, clause, lemma):
        given = grammar.phrase(part)
        if given.word in language.pronouns.adverbial and not given.parts:
            clitics.append(given.word)
        else:
            phrase = grammar.phrase(part, _usual_kind(grammar, part, is_linking))
            parts.append(_embedded(grammar, phrase, lemma))
    parts = _with_adverbials(grammar, parts, lemma, clause.switches.passive)
    arguments = list(map(Argument, parts, grammar.relations(parts)))
    for argument in (one for one in arguments if one.relation == "ccomp"):
        main = innermost(argument.phrase)
        if "infinitive" in main.flags:
            argument.relation = "xcomp"
        elif main.word == language.clauses.whether and lemma not in language.clauses.asking_verbs:
            argument.relation = "advcl"
    return arguments, clitics


def is_impersonal(grammar: PhraseGrammar, clause: Phrase) -> bool:
    verb = grammar.phrase(clause.roles["verb"]).word
    objects = [f"{verb} {grammar.phrase(part).word}" for part in clause.parts]
    return not grammar.language.verbs.impersonal.isdisjoint([verb, *objects])


def _with_raised(grammar: PhraseGrammar, clause: Phrase, lemma: str) -> Iterator[Part]:
    """The parts, and those that leave an infinitive: *que* veux-tu faire, il *le* fait lire."""
    verbs, clauses = grammar.language.verbs, grammar.language.clauses
    is_asked = clause.switches.question and lemma not in clauses.asking_verbs

    def leaves(part: Part) -> bool:
        is_clitic = lemma in verbs.causatives and grammar.personal(grammar.phrase(part))
        return bool(is_clitic) or (is_asked and _has_question_word(grammar, [part]))

    for part in clause.parts:
        inner = outer = grammar.phrase(part)
        if outer.kind in ("prep", "subordinate") and outer.word in clauses.complement_markers:
            inner = grammar.phrase(outer.parts[0])
        if inner.kind != "clause" or "subject" in inner.roles:
            yield part
            continue
        yield from filter(leaves, inner.parts)
        rest = inner.but(parts=tuple(own for own in inner.parts if not leaves(own)))
        yield rest if inner is outer else outer.but(parts=(rest,))


def _with_adverbials(
    grammar: PhraseGrammar, parts: list[Phrase], verb: str, is_passive: bool
) -> list[Phrase]:
    """The parts, with a flag on each noun phrase that is no object: a time or a score."""
    is_alone = sum(part.kind in NOMINALS for part in parts) == 1
    if is_alone and (is_passive or verb in grammar.language.verbs.spending):
        return parts
    may_last = not is_alone and verb not in grammar.language.verbs.addressing
    return [
        part.with_flags(ADVERBIAL)
        if _says_when(grammar.language.nouns, part)
        or is_score(part)
        or (may_last and DURATION in part.flags and verb not in grammar.language.verbs.spending)
        else part
        for part in parts
    ]


def _says_when(nouns: Nouns, phrase: Phrase) -> bool:
    if phrase.kind != "noun" or phrase.definite is False:
        return False
    words = [*word_of(phrase.roles.get("det", "")).split()[:1], *map(word_of, phrase.parts)]
    is_pointed_at = any((nouns.paradigm(word) or word) in nouns.time_modifiers for word in words)
    return phrase.word in nouns.weekdays or (phrase.word in nouns.time_nouns and is_pointed_at)


def _usual_kind(grammar: PhraseGrammar, part: Part, is_linking: bool) -> Kind:
    """What a plain string among a clause's parts stands for."""
    language = grammar.language
    if isinstance(part, str) and grammar.phrase(part).kind != "noun":
        return "noun"
    adverbs = language.adverbs.known | language.clauses.question_words["ADV"]
    if isinstance(part, str) and part in adverbs:
        return "adverb"
    return "adjective" if is_linking else "noun"


def _embedded(grammar: PhraseGrammar, phrase: Phrase, governor: str) -> Phrase:
    """A bare clause as an infinitive or an indirect question, or else with its conjunction."""
    clauses, main = grammar.language.clauses, innermost(phrase)
    if main.kind != "clause" or phrase.kind == "quotation":
        return phrase
    has_own = _has_question_word(grammar, [*main.parts, *main.roles.values()])
    is_question = main.switches.question or (has_own and governor in clauses.asking_verbs)
    if is_question and not has_own:
        return Phrase("subordinate", clauses.whether, (phrase,))
    if "subject" not in main.roles and not is_impersonal(grammar, main):
        return flag_clauses(phrase, "embedded", "infinitive")
    if is_question:
        return flag_clauses(phrase, "embedded")
    return Phrase("subordinate", clauses.complementiser, (phrase,))


def _has_question_word(grammar: PhraseGrammar, parts: Sequence[Part]) -> bool:
    asking = frozenset[str]().union(*grammar.language.clauses.question_words.values())
    waiting = list(parts)
    for part in waiting:
        if isinstance(part, str) or grammar.phrase(part).kind in ("pronoun", "adverb", "adjective"):
            if grammar.phrase(part).word in asking:
                return True
        elif (phrase := grammar.phrase(part)).kind in ("prep", "noun"):
            waiting += [*phrase.parts, *phrase.roles.values()]
    return False
