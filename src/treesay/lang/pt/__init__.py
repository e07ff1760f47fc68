"""Portuguese."""

from treesay.core.function_words import FunctionWords
from treesay.lang.und import Universal


class Portuguese(Universal):
    code = "pt"
    function_words = FunctionWords(
        be=("ser", "estar"),
        have=("ter", "haver"),
        negators=("não",),
        markers=("que",),
        agent=("por",),
    )


LANGUAGE = Portuguese
