"""Adding and removing the negation of a parsed Romance clause."""

from collections.abc import Iterator
from itertools import takewhile

from treesay.compose.nodes import Node, dependents
from treesay.compose.phrase import Switches
from treesay.lang.romance.transform.clause import RomanceClause
from treesay.lang.romance.transform.sequence import follow_negation
from treesay.lang.romance.verb_group import VerbGroup, imperative_form
from treesay.lang.und.mass_nouns import is_mass
from treesay.lang.und.transform.clause import find_phrase, substitute


def set_negated(clause: RomanceClause, negated: bool) -> None:
    negators, words = _negators(clause), list(_negative_words(clause))
    kept = clause.language.negation.before if _is_restrictive(clause) else None
    negating = [node for node in negators if node.pin != kept]
    is_negated = bool(words or negating)
    if clause.finite is None and clause.lender:
        _join(clause, negated)
    if negated and not is_negated and clause.finite:
        _negate(clause, negators)
        follow_negation(clause, True)
    elif is_negated and not negated:
        _affirm(clause, negating, words)
        follow_negation(clause, False)


def _is_restrictive(clause: RomanceClause) -> bool:
    """Whether the first negator is part of *ne ... que*, which does not negate."""
    only = clause.language.negation.after and clause.language.clauses.complementiser
    return any(node.pin == only and node.deprel == "advmod" for node in clause.words())


def _negators(clause: RomanceClause) -> list[Node]:
    """The plain negators, by their places, since treebanks attach them variously."""
    negation, wording, first = clause.language.negation, clause.wording, clause.verbs[0]
    start = [*clause.proclitics(), first][0]
    near = takewhile(lambda node: node.upos in ("ADV", "PART", "PRON"), wording.before(start))
    found = [node for node in near if node.pin == negation.before][:1]
    adverbs = list(takewhile(_is_adverb, wording.after([first, *clause.enclitics()][-1])))
    adverbs = list(takewhile(lambda node: node.pin != negation.before, adverbs))
    adverbs += [node for node in dependents(clause.head, "advmod") if found]
    return found + [node for node in adverbs if node.pin == negation.after][:1]


def _negative_words(clause: RomanceClause) -> Iterator[list[Node]]:
    """The words and phrases such as *never* and *nobody* that negate the clause."""
    negation, wording, words = clause.language.negation, clause.wording, clause.words()
    negators = [node.pin for node in _negators(clause)]
    words = sorted({*words, *_preverbal(clause)}, key=wording.at)
    for phrase in (*negation.affirmatives, negation.nor):
        for run in find_phrase(words, phrase):
            word = run[0]
            path = takewhile(lambda node: node is not clause.head, _path(clause, word))
            markers = (m for node in path for m in dependents(node, "case", "mark"))
            is_governed = any(marker.pin in negation.words for marker in markers)
            is_noun = word.upos == "NOUN" and dependents(word, "det", "amod", "nummod")
            is_before = wording.at(word) < wording.at(clause.verbs[0])
            is_added = any(node.upos == "PUNCT" for node in wording.before(word)[:1])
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


def _preverbal(clause: RomanceClause) -> list[Node]:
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


def _join(clause: RomanceClause, negated: bool) -> None:
    """A verb that shares a negated auxiliary is joined by *nor*."""
    language = clause.language
    for word in dependents(clause.head, "cc") if negated else ():
        if word.pin == language.clauses.conjunction:
            substitute(clause.wording, [word], language.negation.nor)
            _change_articles(clause)


def _negate(clause: RomanceClause, negators: list[Node]) -> None:
    wording, negation, head = clause.wording, clause.language.negation, clause.head
    verb, adverbs = clause.verbs[0], clause.language.adverbs
    word = _change_to_negatives(clause)
    if word and not negation.after and wording.at(word) < wording.at(verb):
        return  # It needs no negator: *nadie viene*, *tampoco viene*.
    for adverb in _preverbal(clause)[:1]:
        if adverb.pin in adverbs.preverbal - adverbs.before_negator and not adverb.children:
            wording.move(adverb, _group_end(clause), after=True)
    if not negators:
        start = [*clause.proclitics(), verb][0]
        enclitics = clause.enclitics()
        negators = [wording.add(_negator(negation.before), head, start)]
        if verb.features["Mood"] == "Imp" or (enclitics and not negation.after):
            _rearrange(clause, negators[0], True)
    if negation.after and not word:
        last = [verb, *clause.enclitics()][-1]
        early = takewhile(lambda node: node.pin in adverbs.before_negator, wording.after(last))
        wording.add(_negator(negation.after), head, [last, *early][-1], after=True)
    _change_articles(clause)


def _group_end(clause: RomanceClause) -> Node:
    """The last verb, or the last pronoun that is written on to it."""
    last = clause.verbs[-1]
    glued = takewhile(
        lambda node: node.upos == "PRON" and clause.wording.is_glued(node),
        clause.wording.after(last),
    )
    return [last, *glued][-1]


def _change_to_negatives(clause: RomanceClause) -> Node | None:
    """Change words such as *already* and *somebody*, and return one that now negates the clause."""
    wording, language, verb, found = clause.wording, clause.language, clause.verbs[0], None
    negation, heads = language.negation, (clause.head, *dependents(clause.head, "xcomp"))
    is_adjectival = clause.head.upos == "ADJ"
    is_over = clause.is_compound or verb.features.get("Tense") == "Past"
    for phrase, negative in negation.negatives.items():
        is_negator = negative in negation.affirmatives
        for run in find_phrase(clause.words(), phrase):
            top = next(node for node in run if wording.heads.get(node) not in run)
            head, is_before = wording.heads.get(top), wording.at(top) < wording.at(verb)
            is_placed = not is_before or (top in _preverbal(clause) and (is_negator or is_over))
            is_degree = top.upos == "ADV" and wording.after(top)[:1] == [head] and is_adjectival
            is_degree &= phrase in language.nouns.light_adverbs  # *Aussi grand*.
            if head and top.deprel == "det" and head.deprel == "obj":
                head = wording.heads[head]
            if head not in (*clause.verbs, *heads) or (found and is_negator) or is_degree:
                continue
            if is_placed or (is_negator and top is clause.own_subject):
                substitute(wording, run, negative)
                found = found or (top if is_negator else None)
                is_late = head in clause.verbs[1:] and not dependents(top, "case", "amod", "nmod")
                if negative in language.adverbs.before_main_verb and is_late and not is_before:
                    wording.move(top, clause.verbs[1])  # *N'a rien vu*.
    return found


def _negator(form: str) -> Node:
    return Node(form, "ADV", {"Polarity": "Neg"}, form, "advmod")


def _affirm(clause: RomanceClause, negators: list[Node], words: list[list[Node]]) -> None:
    wording, language, negation = clause.wording, clause.language, clause.language.negation
    for node in clause.wording.span(clause.head):
        is_bare = node.pin == negation.nor and negation.article
        is_bare = is_bare and wording.heads[node].upos == "NOUN"
        if node.pin in negation.corrective or (
            is_bare and not dependents(wording.heads[node], "det", "case")
        ):
            raise clause.refusal(node, "cannot stand without the negation")
    is_command = bool(negators) and _is_prohibition(clause, negators[0])
    _change_companions(clause, negators)
    for run in words:
        phrase, noun = " ".join(node.pin or "" for node in run), wording.heads.get(run[0])
        if run[0] not in wording.nodes:
            continue
        if phrase == negation.nor and noun:
            is_first = noun.deprel != "conj" and dependents(noun, "conj")
            substitute(wording, run, "" if is_first else language.clauses.conjunction)
        elif negation.affirmatives[phrase] or (noun and run[0].deprel == "advmod"):
            is_degree = clause.is_comparative(run[0])
            substitute(wording, run, phrase if is_degree else negation.affirmatives[phrase])
            if run[0] in wording.nodes and _is_early_object(clause, run[0]):
                for node in reversed(wording.span(run[0])):
                    wording.move(node, clause.verbs[-1], after=True)
    _restore_articles(clause)
    is_initial = bool(negators) and _is_initial(clause, negators[0])
    if is_command or (is_initial and clause.finite and clause.proclitics()):
        _rearrange(clause, negators[0], False)
    wording.remove(node for node in negators if node in wording.heads)


def _is_early_object(clause: RomanceClause, word: Node) -> bool:
    """Whether a pronoun stands among the verbs, as only *rien* can."""
    at = clause.wording.at
    return word.upos != "ADV" and at(clause.verbs[0]) < at(word) < at(clause.verbs[-1])


def _change_companions(clause: RomanceClause, negators: list[Node]) -> None:
    """Change the adverbs that need a negation, or have another sense without one: *yet*."""
    wording, language = clause.wording, clause.language
    companions, words = language.negation.companions, clause.words()
    found = {phrase: list(find_phrase(words, phrase)) for phrase in companions}
    for phrase, other in companions.items():
        for run in (run for run in found[phrase] if set(run) <= set(wording.nodes)):
            is_beside = {*wording.before(run[0])[:1], *wording.after(run[-1])[:1]} & {*negators}
            is_own = any(wording.heads.get(node) is clause.head for node in run)
            is_degree = clause.is_comparative(run[0])
            if (is_beside or is_own) and clause.head not in run and not is_degree:
                substitute(wording, run, other)


def _is_initial(clause: RomanceClause, word: Node) -> bool:
    """Whether nothing before a word would draw a clitic to the front of its verb."""
    subject = clause.own_subject
    is_neutral = subject and not clause.language.attracts_clitics(subject)
    neutral = set(subject.walk() if subject and is_neutral else ())
    return all(node.upos == "PUNCT" or node in neutral for node in clause.wording.before(word))


def _is_prohibition(clause: RomanceClause, negator: Node) -> bool:
    """Whether the verb is a negated imperative, which may have another mood's form."""
    own, kind = clause.verbs[0].features, clause.language.clauses.negative_imperative
    is_wish = clause.is_subordinate or not all(
        node.upos in ("PUNCT", "CCONJ", "INTJ") or node.deprel in ("vocative", "discourse")
        for node in clause.wording.before(negator)[:1]
    )
    is_addressed = (own.get("Person"), own.get("Number")) != ("1", "Sing") and not is_wish
    is_subjunctive = (own.get("Mood"), own.get("Tense")) == ("Sub", "Pres") and is_addressed
    return own.get("Mood") == "Imp" or (kind == "subjunctive" and is_subjunctive)


def _rearrange(clause: RomanceClause, negator: Node, negated: bool) -> None:
    """Give an imperative its form, and the clitics the side of the verb that they now take."""
    wording, language, verb = clause.wording, clause.language, clause.verbs[0]
    clitics = [*clause.proclitics(), *clause.freed_enclitics()]
    person = {name: verb.features[name] for name in ("Person", "Number")}
    if verb.features["Mood"] == "Imp" or (not negated and _is_prohibition(clause, negator)):
        form = imperative_form(language, Switches(negated=negated), Node("", "PRON", person))
        is_same = form.items() <= verb.features.items() and not clitics
        if not is_same:
            clause.inflect(verb, form if form["VerbForm"] == "Inf" else person | form)
    else:
        clause.inflect(verb, {k: v for k, v in verb.features.items() if k != "Voice"})
    group = VerbGroup(language, [verb], clitics, [negator] * negated, is_initial=not negated)
    order = [node for node in group.in_order() if node is not negator]
    for node in reversed(order):
        wording.move(node, negator, after=True)
    clause.fuse(verb, order[order.index(verb) + 1 :])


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


def _change_articles(clause: RomanceClause) -> None:
    """*Un*, *du* and *des* become *de*."""
    nouns, article = clause.language.nouns, clause.language.negation.article
    for noun in _objects(clause) if article and not _is_restrictive(clause) else ():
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


def _restore_articles(clause: RomanceClause) -> None:
    """*De* becomes the article of a counted noun, of a mass noun or of a plural."""
    language, nouns, wording = clause.language, clause.language.nouns, clause.wording
    objects = list(_objects(clause))
    # Some treebanks take *pas de pain* for a phrase that *pas* heads.
    quantifiers = [n for n in clause.words() if n.pin == language.negation.after]
    objects += [noun for word in quantifiers for noun in dependents(word, "nmod", "obl")]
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
