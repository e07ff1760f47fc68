"""What the conversions share."""

from treesay.tree import Word

NOMINALS = ("NOUN", "PROPN", "PRON", "NUM", "SYM")


def promote(words: dict[int, Word], word: Word, head: Word, relation: str) -> None:
    """Give a word its head's place and dependents, and put the head under it."""
    for other in list(words.values()):
        if other.head == head.id:
            words[other.id] = other._replace(head=word.id)
    words[word.id] = word._replace(head=head.head, deprel=head.deprel)
    words[head.id] = head._replace(head=word.id, deprel=relation)
