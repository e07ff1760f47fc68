"""French."""

from treesay.core.function_words import FunctionWords
from treesay.lang.und import Universal


class French(Universal):
    code = "fr"
    function_words = FunctionWords(
        be=("être",),
        have=("avoir",),
        negators=("pas",),
        expletive_negators=("ne",),
        markers=("de", "à", "que"),
        agent=("par",),
        perfect_with_be=True,
    )


LANGUAGE = French
