"""English function words that were given to another language's model by mistake."""

from collections.abc import Callable

from treesay.compose.parts import innermost
from treesay.compose.phrase import Phrase
from treesay.core.errors import doubt

# None is a word of the same class in a bundled language, as *in* and Dutch *over* are.
_PREPOSITIONS = {
    *("about", "after", "against", "at", "before", "between", "by", "during", "for", "from"),
    *("into", "near", "of", "on", "since", "through", "to", "under", "until", "with", "without"),
}
_BY_KIND = {
    "prep": _PREPOSITIONS,
    "subordinate": _PREPOSITIONS - {"of"}
    | {"although", "because", "if", "that", "unless", "when", "whether", "while"},
    "coordination": {"both", "but", "either", "neither", "nor", "or"},
    "relative": {"when", "where", "which", "who", "whom", "whose"},
}
_DETERMINERS = ("a", "an", "any", "each", "every", "no", "some", "that", "the", "this")


def doubt_english_words(whole: Phrase, is_determiner: Callable[[str], object]) -> None:
    """Doubt each English preposition, conjunction, relative pronoun or determiner in a phrase.

    `is_determiner` tells the language's own, such as Portuguese *a*.
    """
    for phrase in whole.walk():
        word = phrase.word if phrase.word in _BY_KIND.get(phrase.kind, ()) else None
        if (det := phrase.roles.get("det")) in _DETERMINERS and not is_determiner(str(det)):
            word = str(det)
        if word and not (word == "or" and innermost(phrase).kind == "clause"):  # French has that.
            doubt(word, "it is English, and is said as it is", "give this language's own word")
