"""The fields of the English clause and noun phrase, from left to right."""

from enum import auto

from treesay.compose.nodes import ClauseField, PhraseField


class Clause(ClauseField):
    """The head is the main verb, or the predicate of a copula. *Be* and *who* can move left."""

    FRONT = auto()  # *what* did she say; *Kim,* stop
    INVERTED_OPERATOR = auto()  # *did* she win
    SUBJECT_MARKER = auto()  # *for* her to win
    SUBJECT = auto()
    BEFORE_OPERATOR = auto()  # she *still* does not know; *always* be kind
    OPERATOR = auto()  # she *has* not won
    OUTER_ADVERB = auto()  # she has *still* not won
    NEGATION = auto()
    INFINITIVE_MARKER = auto()  # not *to* have won
    NON_FINITE_VERBS = auto()  # she will *never have been* seen
    HEAD = auto()
    PREDICATE_CLOSING = auto()  # it is cold *and wet* today
    PARTICLE = auto()  # call *off* the game
    INDIRECT_OBJECT = auto()
    OBJECT = auto()
    LATE_PARTICLE = auto()  # call it *off*
    OPEN_COMPLEMENT = auto()  # ask her *to stay*; paint it *red*
    ADJUNCTS = auto()  # win *easily*, *on Monday*
    COMPLEMENT_CLAUSE = auto()  # say *that it rained*
    ADVERBIAL_CLAUSE = auto()  # stop *because it rained*


class NounPhrase(PhraseField):
    """Adjectives and adverbs have these fields too. The first two are a copula's predicate's."""

    PREDICATE_ADVERB = auto()  # it is *rather* cold
    PREDICATE_OPENING = auto()  # it is *in* the box
    ADVERB = auto()  # *only* the best; *very* big
    DETERMINER = auto()  # *the*; *my*; *Kim's*
    ORDINAL = auto()  # the *first* three days
    CARDINAL = auto()
    GRADED_ADJECTIVE = auto()  # the *biggest* old house
    ADJECTIVES = auto()  # Ranked by their classes, in adjectives.py.
    LABEL = auto()  # a late *3-1* win
    COMPOUND = auto()  # a *football* match
    EXTENT = auto()  # *3 years* older
    DEGREE_WORD = auto()  # *more* famous
    HEAD = auto()
    POSTPOSITIVE = auto()  # attorney *general*; big *enough*
    HEAVY_ADJECTIVE = auto()  # a box *full of toys*
    COMPLEMENTS = auto()  # the end *of the day*
    STANDARD = auto()  # a better player *than Lee*
    CLAUSES = auto()  # the owl *that sang*; Kim*, the captain,*
