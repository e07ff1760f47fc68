from treesay.lm.scorer import NgramScorer

class Context:
    def __init__(
        self, bigrams: NgramScorer, ngrams: NgramScorer, text: NgramScorer | None
    ) -> None: ...
