"""Writing results: one for each input sentence, also for one that was skipped."""

import json
from collections.abc import Sequence
from typing import Literal

from treesay.core.candidate import Candidate
from treesay.formats.trees import conllu

Output = Literal["text", "tokens", "conllu", "jsonl"]


def write_result(output: Output, sent_id: str, best: Sequence[Candidate], listed: bool) -> str:
    """`listed` says that n-best lists were asked for: a blank line then ends each list."""
    if output == "jsonl":
        candidates = [
            {"text": c.text, "score": round(c.score, 4), "tokens": c.tokens, "order": c.order}
            for c in best
        ]
        return json.dumps({"id": sent_id, "candidates": candidates}, ensure_ascii=False) + "\n"
    if output == "conllu":
        if not listed:
            return conllu.write_sentence(best[0].sentence, sent_id)
        return "".join(
            conllu.write_sentence(c.sentence, f"{sent_id}-{rank}", c.score)
            for rank, c in enumerate(best, 1)
        )
    lines = [c.text if output == "text" else " ".join(c.sentence.forms) for c in best]
    return "\n".join(lines) + ("\n\n" if listed else "\n")


def write_skipped(output: Output, sent_id: str, reason: str) -> str:
    if output == "jsonl":
        skipped = {"id": sent_id, "candidates": [], "skipped": reason}
        return json.dumps(skipped, ensure_ascii=False) + "\n"
    return conllu.write_placeholder(sent_id, reason) if output == "conllu" else "\n"
