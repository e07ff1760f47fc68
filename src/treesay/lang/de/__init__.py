"""German."""

from treesay.core.function_words import FunctionWords
from treesay.lang.und import Universal


class German(Universal):
    code = "de"
    function_words = FunctionWords(
        be=("sein",),
        have=("haben",),
        future=("werden",),
        negators=("nicht",),
        markers=("zu", "dass", "daß"),
        agent=("von",),
        perfect_with_be=True,
    )


LANGUAGE = German
