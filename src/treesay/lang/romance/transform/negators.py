"""Finding the words that negate a parsed Romance clause."""

from collections.abc import Iterator
from itertools import takewhile

from treesay.compose.nodes import Node, dependents
from treesay.lang.romance.transform.clause import RomanceClause
from treesay.lang.und.transform.clause import find_phrase


def is_restrictive(clause: RomanceClause) -> bool:
    """Whether the first negator is part of *ne ... que*, which does not negate."""
    negation, only = clause.language.negation, clause.language.clauses.complementiser
    words = clause.words() if negation.after else []
    is_alone = not any(node.pin in (negation.after, *negation.affirmatives) for node in words)
    is_alone &= any(node.pin == negation.before for node in words)
    return any(node.pin == only and (is_alone or node.deprel == "advmod") for node in words)


def plain_negators(clause: RomanceClause) -> list[Node]:
    """The plain negators, by their places, since treebanks attach them variously."""
    negation, wording, first = clause.language.negation, clause.wording, clause.verbs[0]
    start = [*clause.proclitics(), first][0]
    near = takewhile(lambda node: node.upos in ("ADV", "PART", "PRON"), wording.before(start))
    found = [node for node in near if node.pin == negation.before][:1]
    adverbs = list(takewhile(_is_adverb, wording.after([first, *clause.enclitics()][-1])))
    adverbs = list(takewhile(lambda node: node.pin != negation.before, adverbs))
    adverbs += [node for node in dependents(clause.head, "advmod") if found]
    return found + [node for node in adverbs if node.pin == negation.after][:1]


def negative_words(clause: RomanceClause) -> Iterator[list[Node]]:
    """The words and phrases such as *never* and *nobody* that negate the clause."""
    negation, wording, words = clause.language.negation, clause.wording, clause.words()
    negators = [node.pin for node in plain_negators(clause)]
    words = sorted({*words, *preverbal_adverbs(clause)}, key=wording.at)
    for phrase in (*negation.affirmatives, negation.nor):
        for run in find_phrase(words, phrase):
            word = run[0]
            path = takewhile(lambda node: node is not clause.head, _path(clause, word))
            markers = [m for node in path for m in dependents(node, "case", "mark", "advmod")]
            others = {negation.before, *negation.words} - negation.affirmatives.keys()
            is_governed = any(m.pin in others and m not in plain_negators(clause) for m in markers)
            is_noun = word.upos == "NOUN" and dependents(word, "det", "amod", "nummod")
            is_before = wording.at(word) < wording.at(clause.verbs[0])
            is_added = any(node.upos in ("ADP", "PUNCT") for node in wording.before(word)[:1])
            if phrase in negation.only_if_negated:
                is_negative = negators == [negation.before] and not is_before
                is_negative &= word.deprel != "fixed" and not dependents(word, "case")
                is_negative &= word is _first(words, phrase, clause.verbs[0])
            elif negation.after:
                is_negative = bool(negators) or (phrase in negation.spoken and not is_added)
            else:
                is_negative = bool(negators) or is_before
            if is_negative and not (is_governed or is_noun or word.upos in ("ADJ", "PROPN")):
                yield run


def preverbal_adverbs(clause: RomanceClause) -> list[Node]:
    """The adverbs just before the verb and its clitics, nearest first."""
    start = [*clause.proclitics(), clause.verbs[0]][0]
    return list(takewhile(lambda node: node.upos == "ADV", clause.wording.before(start)))


def _first(words: list[Node], form: str, verb: Node) -> Node | None:
    return next((node for node in words[words.index(verb) :] if node.pin == form), None)


def _path(clause: RomanceClause, node: Node | None) -> Iterator[Node]:
    while node:
        yield node
        node = clause.wording.heads.get(node)


def _is_adverb(node: Node) -> bool:
    return node.upos in ("ADV", "PART", "CCONJ")
