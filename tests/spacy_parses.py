"""`data/en_core_web_sm.jsonl`: that pipeline's own parses, slips included, at version 3.8.0.

To add some, give this script their sentences, one a line.
"""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

FILE = Path(__file__).parent / "data/en_core_web_sm.jsonl"
FIELDS = ["text", "whitespace_", "lemma_", "pos_", "tag_", "morph", "head", "dep_"]


class Recorded(list):
    """As much of a `Doc` as the adapter reads."""

    def __init__(self, rows):
        for i, row in enumerate(rows):
            given = dict(zip(FIELDS, row, strict=True))
            self.append(SimpleNamespace(i=i, lang_="en", is_space=row[0].isspace(), **given))
        for token in self:
            token.head = self[token.head]
        self.vocab = None
        self.text = "".join(token.text + token.whitespace_ for token in self)


LINES = FILE.read_text("utf-8").splitlines()
RECORDED = {doc.text: doc for doc in map(Recorded, map(json.loads, LINES))}


if __name__ == "__main__":
    import en_core_web_sm

    texts = [text for text in sys.stdin.read().splitlines() if text not in RECORDED]
    with FILE.open("a", encoding="utf-8") as file:
        for doc in en_core_web_sm.load().pipe(dict.fromkeys(texts)):
            rows = [
                [t.text, t.whitespace_, t.lemma_, t.pos_, t.tag_, str(t.morph), t.head.i, t.dep_]
                for t in doc
            ]
            print(json.dumps(rows, ensure_ascii=False, separators=(",", ":")), file=file)
