"""The fields of the Romance clause and noun phrase, from left to right."""

from enum import auto

from treesay.compose.nodes import ClauseField, PhraseField


class Clause(ClauseField):
    """The head is the main verb, or the predicate of a copula."""

    QUESTION_WORD = auto()  # *où* vas-tu
    QUESTION_MARKER = auto()  # *est-ce que* je viens
    SUBJECT = auto()
    PREVERBAL_ADVERB = auto()  # ella *ya* no viene
    VERB_GROUP = auto()  # elle *ne l'a pas encore* vu
    PREDICATE_ADVERB = auto()  # il est *très* grand
    PREDICATE_OPENING = auto()
    HEAD = auto()
    PREDICATE_CLOSING = auto()  # elle est grande *et forte*
    VERB_GROUP_END = auto()  # ne viens *pas*; dá*melo*
    INVERTED_SUBJECT = auto()  # dónde compra *Ana* el pan
    EARLY_ADVERB = auto()  # elle ferme *lentement* la porte
    OBJECT = auto()
    COMPLEMENTS = auto()  # Indirect objects, infinitives and adjuncts, in the order given.
    FINAL_SUBJECT = auto()  # dove compra il pane *Anna*
    FINITE_CLAUSES = auto()  # il dit *qu'il pleut*


class NounPhrase(PhraseField):
    """Adjectives and adverbs have these fields too."""

    FOCUS_ADVERB = auto()  # *même* les enfants
    PREDETERMINER = auto()  # *tous* les jours
    DETERMINER = auto()  # *la* maison; *la* plus belle
    POSSESSIVE = auto()  # i *miei* libri
    CARDINAL = auto()
    EARLY_ADJECTIVES = auto()  # une *petite* maison
    ADVERB = auto()  # *beaucoup* plus grand
    DEGREE_WORD = auto()  # *plus* grand
    HEAD = auto()
    FIXED = auto()  # parce *que*
    NAME = auto()  # le docteur *Martin*
    ADJECTIVES = auto()  # une maison *blanche*
    LATE_POSSESSIVE = auto()  # un amigo *mío*
    COMPLEMENTS = auto()  # une tasse *de thé*
    POSSESSOR = auto()  # la maison *de Marie*
    HEAVY_ADJECTIVES = auto()  # une maison *plus grande que la nôtre*
    STANDARD = auto()  # plus grand *que moi*
    CLAUSES = auto()  # le train *qui part*
