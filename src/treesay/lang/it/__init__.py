"""Italian."""

from treesay.core.function_words import FunctionWords
from treesay.lang.und import Universal


class Italian(Universal):
    code = "it"
    function_words = FunctionWords(
        be=("essere", "stare", "venire"),
        have=("avere",),
        negators=("non",),
        markers=("di", "che"),
        agent=("da",),
        perfect_with_be=True,
    )


LANGUAGE = Italian
