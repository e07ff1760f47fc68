"""Spanish."""

from treesay.core.function_words import FunctionWords
from treesay.lang.und import Universal


class Spanish(Universal):
    code = "es"
    function_words = FunctionWords(
        be=("ser", "estar"),
        have=("haber",),
        negators=("no",),
        markers=("que",),
        agent=("por",),
    )


LANGUAGE = Spanish
