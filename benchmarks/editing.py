"""How well edits agree, undo, and leave the rest of a sentence alone.

    python benchmarks/editing.py en_ewt-ud-dev.conllu --agreement
    python benchmarks/editing.py en_ewt-ud-dev.conllu --transforms
    python benchmarks/editing.py fr_sequoia-ud-dev.conllu -m fr.treesay

--agreement is for English. It makes each sentence's first singular subject noun plural, and checks
the result with rules of its own, which go by the treebank's Penn tags.
--transforms makes each transform, and undoes it from a fresh draft.
"""

import argparse
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

import treesay
from treesay import Word
from treesay.compose import Draft, read_drafts
from treesay.core.tree import Sentence

SINGULAR_DETERMINERS = {"a", "an", "this", "that", "each", "every", "another", "one", "1"}
AGREEING = {"ADJ", "AUX", "DET", "NUM", "PRON", "VERB"}
POLARITY_ITEMS = {"any", "anyone", "anything", "anywhere", "at", "all", "yet"}
PLURAL_VERBS = {"be": {"are", "'re", "’re"}, "have": {"have", "'ve", "’ve"}}
# Each transform: its switch, the value that a sentence has, and the one that it gets.
TRANSFORMS = [
    *(("tense", old, new) for old, new in permutations(["present", "past", "future"], 2)),
    ("modal", False, "can"),
    ("modal", False, "should"),
    *(
        (name, not new, new)
        for name in ("perfect", "progressive", "negated", "passive", "question")
        for new in (True, False)
    ),
]
CONTRACTIONS = {
    **{r"\bwon'?t": "will not", r"\bcan'?t|\bcannot": "can not", r"n't": " not", "'ll": " will"},
    **{"'m": " am", "'re": " are", "'ve": " have", r"'s\b| has\b": " is", "'d| had": " would"},
}


def edits(draft: Draft) -> Iterator[tuple[str, Word, Draft]]:
    """One of each kind, where the sentence has a word for it."""
    nouns = [word for word in draft.words if word.upos == "NOUN"]
    verbs = [word for word in draft.words if "Tense=Pres" in word.feats and "=Fin" in word.feats]
    extras = [word for word in draft.words if word.deprel in ("amod", "obl", "nmod", "advmod")]
    for noun in nouns[:1]:
        yield "number", noun, draft.change(noun, Number="Sing" if "=Plur" in noun.feats else "Plur")
        yield "lemma", noun, draft.change(noun, nouns[-1].lemma)
        yield "add", noun, draft.add(noun, "important")
    for verb in verbs[:1]:
        yield "tense", verb, draft.change(verb, Tense="Past")
    for extra in extras[:1]:
        yield "remove", extra, draft.remove(extra)


def spans(sentence: Sentence, text: str) -> dict[tuple[int, ...], tuple[int, int]]:
    """Where each written token is in the text, by its words' ids."""
    ids = [word.id for word, _ in sentence.inflected()]
    found, at, end = {}, 0, 0
    for token, _ in sentence.written():
        size = sentence.multiwords[at].size if at in sentence.multiwords else 1
        start = text.index(token, end)
        at, end = at + size, start + len(token)
        found[tuple(ids[at - size : at])] = start, end
    return found


def is_rest_kept(before: Sentence, after: Sentence) -> bool:
    """Whether each stretch of words that kept their forms is the same bytes, in the same order."""
    old_text, new_text = before.text, after.text
    old, new = spans(before, old_text), spans(after, new_text)
    forms = [{word.id: form for word, form in s.inflected()} for s in (before, after)]
    same = [ids for ids in old if all(forms[0][i] == forms[1].get(i) for i in ids)]
    both = [ids for ids in same if ids in new]
    if both != [ids for ids in new if ids in both]:
        return False
    old_next, new_next = (dict(zip(s, list(s)[1:], strict=False)) for s in (old, new))
    for ids in both:
        following = old_next.get(ids)
        last = following if following in both and following == new_next.get(ids) else ids
        if old_text[old[ids][0] : old[last][1]] != new_text[new[ids][0] : new[last][1]]:
            return False
    # A token may be regrouped only at a seam: beside a word that changed, came or went.
    order = list(forms[1])
    calm = {
        i
        for a, i, b in zip(order, order[1:], order[2:], strict=False)
        if (a, b) == (i - 1, i + 1) and all(forms[0].get(j) == forms[1][j] for j in (a, b))
    }
    return not any(calm.issuperset(ids) for ids in same if ids not in new)


def strays(before: Sentence, after: Sentence, edited: Word, kind: str) -> list[str]:
    """The words that changed, came or went for no cause: not the edit, agreement or a seam."""
    old, new = ({word.id: form for word, form in s.inflected()} for s in (before, after))
    words = {word.id: word for word in (*after.tree.words, *before.tree.words)}

    def is_under(i: int | None, top: int | None) -> bool:
        return i == top or (i in words and is_under(words[i].head, top))

    differing = [i for i in words if old.get(i) != new.get(i)]
    caused = {edited.id}
    for i in differing:
        word = words[i]
        if kind in ("add", "remove") and is_under(i, edited.id) and (i not in old or i not in new):
            caused.add(i)
        elif kind in ("number", "lemma") and word.upos in AGREEING:
            subject = words[edited.head] if edited.deprel == "conj" and edited.head else edited
            top = subject.head if subject.deprel.startswith("nsubj") else edited.id
            caused |= {i} if is_under(i, top) else set()
        elif edited.lemma == "not" and word.lemma in POLARITY_ITEMS:
            caused.add(i)
        elif kind == "tense" and ("Tense=Pres" in word.feats or "VerbForm=Fin" in word.feats):
            clause = edited.head if edited.upos == "AUX" else edited.id
            caused |= {i} if is_under(i, clause) else set()
    # A seam reaches over marks to the next word.
    seams = set()
    for ids in (list(old), list(new)):
        for step in (1, -1):
            is_near = False
            for i in ids[::step]:
                seams |= {i} if is_near else set()
                is_near = i in caused or (is_near and words[i].upos in ("PUNCT", "SYM"))
    return [f"{old.get(i)} > {new.get(i)}" for i in differing if i not in caused | seams]


def disagreements(before: Sentence, after: Sentence, subject: Word) -> Iterator[str]:
    words = before.tree.words
    said = {word.id: form.lower() for word, form in after.inflected()}

    def below(head: Word, *relations: str) -> list[Word]:
        return [w for w in words if w.head == head.id and w.deprel.split(":")[0] in relations]

    yield from (
        said[w.id] for w in below(subject, "det", "nummod") if said[w.id] in SINGULAR_DETERMINERS
    )
    clauses = [word for word in words if word.id == subject.head]
    clauses += [
        c for c in below(subject, "acl") if any("=Rel" in s.feats for s in below(c, "nsubj"))
    ]
    clauses += [
        c for head in clauses for c in below(head, "conj") if not below(c, "nsubj", "csubj", "expl")
    ]
    for verb in (verb for head in clauses for verb in [head, *below(head, "aux", "cop")]):
        if verb.xpos == "VBZ" and said[verb.id] not in PLURAL_VERBS.get(verb.lemma, {verb.lemma}):
            yield said[verb.id]
        elif (verb.xpos, said[verb.id]) == ("VBD", "was"):
            yield "was"


def agreement(model: treesay.Realiser, drafts: list[Draft]) -> None:
    agreed, restored, undone = [], [], []
    for draft in drafts:
        subjects = [w for w in draft.words if w.deprel.startswith("nsubj") and w.xpos == "NN"]
        for subject in subjects[:1]:
            edited = draft.change(subject, Number="Plur")
            plural = edited.sentence(model)
            undone.append(model.say(edited.change(subject, Number="Sing")) == draft.text)
            faults = list(disagreements(draft.sentence(model), plural, subject))
            # A fresh draft, which knows nothing of the original.
            back = model.say(Draft(plural).change(subject.id, Number="Sing"))
            agreed.append(not faults)
            restored.append(back == draft.text)
            if faults:
                print(f"disagrees ({subject.lemma}: {', '.join(faults)}): {plural.text}")
            if back != draft.text:
                print(f"not restored ({subject.lemma}): {draft.text}\n{'':14}{back}")
    for name, flags in [
        ("agree", agreed),
        ("restored, in the same draft", undone),
        ("restored, from a fresh draft", restored),
    ]:
        print(f"{name:<30}{sum(flags)} of {len(flags)}: {100 * sum(flags) / len(flags):.1f}%")


def fidelity(model: treesay.Realiser, drafts: list[Draft]) -> None:
    made: Counter[str] = Counter()
    kept: Counter[str] = Counter()
    changed: Counter[str] = Counter()
    for draft in drafts:
        before = draft.sentence(model)
        comments = before.tree.source.comments if before.tree.source else ()
        made["none"] += 1
        kept["none"] += f"# text = {model.say(draft)}" in comments
        forms = {word.id: form for word, form in before.inflected()}
        for kind, word, edited in edits(draft):
            made[kind] += 1
            try:
                after = edited.sentence(model)
            except treesay.TreeError as error:
                print(f"refused ({kind}): {error}")
                continue
            stray = strays(before, after, word, kind)
            kept[kind] += (is_kept := is_rest_kept(before, after) and not stray)
            changed[kind] += sum(
                forms.get(w.id, f) != f for w, f in after.inflected() if w.id != word.id
            )
            if not is_kept:
                print(
                    f"not kept ({kind}, {word.lemma}, {stray}): {before.text}\n{'':14}{after.text}"
                )
    for kind, count in made.items():
        others = changed[kind] / count
        print(f"{kind:<8}{kept[kind]} of {count} kept; {others:.2f} other words changed an edit")


def spelled_out(text: str) -> str:
    """The text without contractions or an end mark, which a transform may have had to give up."""
    text = text.replace("’", "'")
    for contraction, words in CONTRACTIONS.items():
        text = re.sub(contraction, words, text)
    return text.rstrip(".!? ")


def transformed(model: treesay.Realiser, draft: Draft, **switches: object) -> Sentence | None:
    """The edited sentence, or None if the transform is refused."""
    try:
        return draft.transform(**switches).sentence(model)
    except treesay.TreeError:
        return None


def transforms(model: treesay.Realiser, drafts: list[Draft]) -> None:
    """A transform applies if it changes a sentence that its inverse would not change.

    Only a sentence with *will* or *shall* is in the future, though *may* has no future either.
    """
    rows = {}
    for name, old, new in TRANSFORMS:
        kind = f"{name}: {old} to {new}"
        counts = rows[kind] = Counter[str]()
        for draft in drafts:
            has_will = {"will", "shall"} & {word.lemma for word in draft.words}
            if old == "future" and model.language.code == "en" and not has_will:
                continue
            there = transformed(model, draft, **{name: new})
            if there is None or there.text == draft.text:
                continue
            if (other := transformed(model, draft, **{name: old})) and other.text != draft.text:
                continue
            back = transformed(model, Draft(there), **{name: old})
            text = back.text if back else ""
            is_alike = spelled_out(text) == spelled_out(draft.text)
            counts.update(applies=1, same=text == draft.text, alike=is_alike)
            if text != draft.text:
                print(f"not restored ({kind}):", draft.text, there.text, text, sep="\n  ")
    for kind, counts in (rows | {"all": sum(rows.values(), Counter())}).items():
        same, alike = (100 * counts[key] / max(counts["applies"], 1) for key in ("same", "alike"))
        print(f"{kind:<30}{counts['applies']:>6}: {same:.1f}% the same, {alike:.1f}% spelled out")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank")
    parser.add_argument("-m", "--model", default="en")
    parser.set_defaults(measure=fidelity)
    for measure in (agreement, transforms):
        parser.add_argument(
            f"--{measure.__name__}", dest="measure", action="store_const", const=measure
        )
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", treesay.TreesayWarning)
    arguments.measure(treesay.load(arguments.model), list(read_drafts(arguments.treebank)))


if __name__ == "__main__":
    main()
