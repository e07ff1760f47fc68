from treesay.lm._kernels import NgramScorer

def best_order(
    ngrams: NgramScorer, words: list[list[tuple[str, float]]], beam_size: int
) -> list[tuple[int, str]]: ...
