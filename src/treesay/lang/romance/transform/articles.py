"""The articles of a French clause's objects, under a negation and without it."""

from collections.abc import Iterator

from treesay.compose.nodes import Node, dependents
from treesay.lang.romance.transform.clause import RomanceClause
from treesay.lang.romance.transform.negators import is_restrictive
from treesay.lang.und.mass_nouns import is_mass


def negate_articles(clause: RomanceClause) -> None:
    """*Un*, *du* and *des* become *de*."""
    nouns, article = clause.language.nouns, clause.language.negation.article
    for noun in _objects(clause) if article and not is_restrictive(clause) else ():
        run = _articles(clause, noun)
        forms = [node.pin or "" for node in run]
        is_split = forms[:1] == [nouns.of] and nouns.paradigm("".join(forms[1:])) == nouns.definite
        is_whole = nouns.paradigm(" ".join(forms)) in (nouns.indefinite, nouns.partitive or "")
        is_measured = any(n.pin in clause.language.negation.emphatic for n in noun.children)
        if article and (is_split or is_whole) and not is_measured:
            clause.wording.remove(run[1:])
            run[0].lemma, run[0].upos, run[0].deprel = nouns.indefinite, "DET", "det"
            run[0].features = {"Definite": "Ind", "PronType": "Art"}
            clause.wording.write(run[0], article)


def restore_articles(clause: RomanceClause) -> None:
    """*De* becomes the article of a counted noun, of a mass noun or of a plural."""
    language, nouns, wording = clause.language, clause.language.nouns, clause.wording
    objects = list(_objects(clause))
    # Some treebanks take *pas de pain* for a phrase that *pas* heads.
    quantifiers = [n for n in clause.words() if n.pin == language.negation.after]
    objects += [noun for word in quantifiers for noun in dependents(word, "nmod", "obl")]
    if clause.head.lemma == language.verbs.perfect:  # *Avoir* governs no *de* of its own.
        objects += dependents(clause.head, "obl")
    for noun in objects if language.negation.article else ():
        run = _articles(clause, noun)
        if [node.pin for node in run] == [language.negation.article]:
            own = {"Gender": noun.features.get("Gender"), "Number": noun.features.get("Number")}
            is_plural = noun.pin != noun.lemma.lower()
            values = {
                "Gender": own["Gender"] or wording.realiser.inflector.gender(noun.lemma) or "Masc",
                "Number": own["Number"] or ("Plur" if is_plural else "Sing"),
            }
            is_partitive = is_mass(language.code, noun.lemma) and not dependents(noun, "amod")
            lemma = (is_partitive and nouns.partitive) or nouns.indefinite
            run[0].lemma, run[0].upos, run[0].deprel = lemma, "DET", "det"
            run[0].features = values | {"Definite": "Ind", "PronType": "Art"}
            wording.write(run[0], nouns.determiner(lemma, values))


def _objects(clause: RomanceClause) -> Iterator[Node]:
    """The direct objects whose articles a negation reaches, with those of bare infinitives."""
    waiting = [clause.head] if clause.head in clause.verbs else []
    for verb in waiting:
        waiting += [n for n in dependents(verb, "xcomp") if not dependents(n, "mark", "cop")]
        is_impersonal = any(node.deprel == "expl:subj" for node in verb.children)
        relations = ("obj", "dislocated", "nsubj") if is_impersonal else ("obj",)
        for noun in dependents(verb, *relations) if verb.upos == "VERB" else ():
            is_after = clause.wording.at(noun) > clause.wording.at(verb)
            if is_after and verb.lemma not in clause.language.verbs.linking:
                yield from (n for n in (noun, *dependents(noun, "conj")) if n.upos == "NOUN")


def _articles(clause: RomanceClause, noun: Node) -> list[Node]:
    """An article, which a treebank may have as *de* and *la*."""
    return sorted(dependents(noun, "det", "case"), key=clause.wording.at)[:2] + [
        part for word in dependents(noun, "det", "case") for part in dependents(word, "fixed")
    ]
