"""Writing results: one for each input sentence, also for one that was skipped."""

import json
from collections.abc import Iterator, Sequence
from typing import Literal

from treesay.core.candidate import Candidate
from treesay.core.tree import UNKNOWN, Sentence
from treesay.core.ud import GOESWITH, join_feats, parse_feats
from treesay.formats.trees.conllu import comment_key
from treesay.formats.trees.rows import Row

Output = Literal["text", "tokens", "conllu", "jsonl"]

# These describe the source's wording or order, or are constraints that have now been obeyed.
_STALE_MISC = frozenset(
    {"SpaceAfter", "SpacesAfter", "SpacesBefore", "CorrectForm", "CorrectSpaceAfter"}
    | {"TokenRange", "start_char", "end_char", "original_id", "lin", "pin"}
)
_ODD_SPACES = ("SpacesAfter=", "SpacesBefore=")
_STALE_COMMENTS = frozenset({"sent_id", "text", "score", "global.columns"})


def write_result(
    output: Output,
    sent_id: str,
    best: Sequence[Candidate],
    listed: bool,
    keeps_spaces: bool = False,
) -> str:
    """One tree's result as text. If n-best lists are `listed`, a blank line ends each.

    `keeps_spaces` says that the wording is the source's, so that its white space still holds.
    """
    if output == "jsonl":
        candidates = [
            {"text": c.text, "score": round(c.score, 4), "tokens": c.tokens, "order": c.order}
            | ({"added": c.added} if c.sentence.tree.added else {})
            for c in best
        ]
        return json.dumps({"id": sent_id, "candidates": candidates}, ensure_ascii=False) + "\n"
    if output == "conllu":
        if not listed:
            return write_conllu(best[0].sentence, sent_id, None, keeps_spaces)
        return "".join(
            write_conllu(c.sentence, f"{sent_id}-{rank}", c.score, keeps_spaces)
            for rank, c in enumerate(best, 1)
        )
    lines = [c.text if output == "text" else " ".join(c.sentence.forms) for c in best]
    return "\n".join(lines) + ("\n\n" if listed else "\n")


def write_skipped(output: Output, sent_id: str, reason: str) -> str:
    if output == "jsonl":
        skipped = {"id": sent_id, "candidates": [], "skipped": reason}
        return json.dumps(skipped, ensure_ascii=False) + "\n"
    if output == "conllu":  # A valid one-word sentence keeps the output lined up with the input.
        row = "\t".join(["1", "_", "_", "X", "_", "_", "0", "root", "_", "_"])
        return f"# sent_id = {sent_id}\n# skipped = {reason}\n# text = _\n{row}\n\n"
    return "\n"


def write_conllu(
    sentence: Sentence, sent_id: str, score: float | None = None, keeps_spaces: bool = False
) -> str:
    """The sentence with its words renumbered in their new order, under the input's own heads."""
    source = sentence.tree.source
    comments = source.comments if source else ()
    lines = [line for line in comments if comment_key(line) not in _STALE_COMMENTS]
    lines += [f"# sent_id = {sent_id}", f"# text = {' '.join(sentence.text.splitlines()).strip()}"]
    if score is not None:
        lines.append(f"# score = {score:.4f}")
    lines += ["\t".join(row) for row in _rows(sentence, keeps_spaces)]
    return "\n".join(lines) + "\n\n"


def _rows(sentence: Sentence, keeps_spaces: bool) -> Iterator[Row]:
    tree = sentence.tree
    new_id = {tree.words[i].id: at for at, i in enumerate(sentence.order, 1)} | {0: 0}
    glued = [[] if space else ["SpaceAfter=No"] for space in sentence.spaces[:-1]] + [[]]
    cells = [*(tree.source.misc if tree.source else ()), *[UNKNOWN] * len(tree.words)]
    if keeps_spaces:
        glued[-1] = [] if sentence.spaces[-1] else ["SpaceAfter=No"]
        for spacing, i in zip(glued, sentence.order, strict=True):
            spacing += [item for item in cells[i].split("|") if item.startswith(_ODD_SPACES)]
    split = {word.head for word in tree.words if word.deprel == GOESWITH}
    token_end = 0
    for at, i in enumerate(sentence.order):
        if multiword := sentence.multiwords.get(at):
            token_end = at + multiword.size
            after = "|".join(glued[token_end - 1]) or UNKNOWN
            yield [f"{at + 1}-{token_end}", multiword.text, *[UNKNOWN] * 7, after]
        word = tree.words[i]
        misc = [
            item
            for item in cells[i].split("|")
            if item != UNKNOWN and item.partition("=")[0] not in _STALE_MISC
        ]
        misc += ["Added=Yes"] * (word.id in tree.added)
        if at >= token_end:
            misc += glued[at]
        # The form that is written is the standard one, unless the word is still in pieces.
        features = parse_feats(word.feats)
        if word.id not in split:
            features.pop("Typo", None)
        lemma, feats = UNKNOWN if word.deprel == GOESWITH else word.lemma, join_feats(features)
        head = UNKNOWN if word.head is None else str(new_id[word.head])
        columns = [lemma, word.upos, word.xpos, feats, head, word.deprel, UNKNOWN]
        yield [str(at + 1), sentence.forms[at], *columns, "|".join(misc) or UNKNOWN]
