"""Dutch."""

from treesay.core.function_words import FunctionWords
from treesay.lang.und import Universal


class Dutch(Universal):
    code = "nl"
    function_words = FunctionWords(
        be=("zijn", "worden"),
        have=("hebben",),
        future=("zullen",),
        negators=("niet",),
        markers=("te", "dat"),
        agent=("door",),
        perfect_with_be=True,
    )


LANGUAGE = Dutch
