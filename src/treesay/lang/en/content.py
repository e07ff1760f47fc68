"""English rules for content trees. Their verb groups are the builder's."""

from collections.abc import Callable, Mapping, Sequence
from itertools import compress

from treesay.core._speedups import DEPREL, FEATS, UPOS, Memo, words_with
from treesay.core.expansion import Expansion, is_by_hand
from treesay.core.tree import UNKNOWN, Word
from treesay.core.ud import TENSE_NAMES, base_relation, join_feats, parse_feats
from treesay.lang.en.closed_class import MODALS, PRONOUNS, WH_WORDS
from treesay.lang.en.numerals import is_year, number_of
from treesay.lang.en.verb_group import Form, inverts, verb_group

_FORMS: dict[str, Form] = {"Fin": "finite", "Inf": "infinitive", "Ger": "gerund", "Part": "gerund"}
_MOODS = ("Ind", "Imp", "Sub")
_AUXILIARIES = ("be", "have", "do", "will")
_SWITCHES = frozenset(["Aspect", "Voice", "Polarity", "ClauseType"])
_PLURAL_WITH_A = ("few", "many", "couple", "dozen")
_PRONOUN = frozenset(["PRON"])
_EMBEDDED = ("ccomp", "csubj", "advcl", "acl", "acl:relcl")

DegreeWord = Callable[[str, tuple[str, str, str]], str | None]


def expand(tree: Expansion, degree_word: DegreeWord) -> None:
    """Say each clause's features by rule, in place of what the model chose."""
    by_hand = is_by_hand(tree.given)
    for word in compress(
        tree.given.words, _IS_OPEN.by_fields(tree.given.words, (UPOS, FEATS, DEPREL))
    ):
        if word.upos in ("NOUN", "PROPN"):
            _complete_noun(tree, word, by_hand)
        else:
            _grade(tree, word, degree_word)
    for word_id, request in tree.requests.items():
        if request.get("Definite") == "Ind":
            _drop_plural_article(tree, tree.words[word_id])
        if "VerbForm" in request and (request.keys() & _SWITCHES or not _is_plain(tree, word_id)):
            _say_clause(tree, tree.words[word_id], request)
    words = tuple(tree.words.values())
    for word in words if by_hand else words_with(words, UPOS, _PRONOUN):
        if word.upos == "PRON" and "Case" not in word.feats and word.lemma in PRONOUNS:
            _inflect_pronoun(tree, word)
        is_dummy = (word.lemma, word.deprel) == ("it", "expl")
        if by_hand and word.head and (is_dummy or word.deprel == "csubj"):
            _agree_with_clause(tree, tree.words[word.head])
        if by_hand and word.deprel in _EMBEDDED:
            _front_wh_phrase(tree, word)
            if any(marker.lemma in ("with", "without") for marker in tree.of(word, "mark")):
                tree.discard(w for w in tree.of(word, "cop") if "Tense=Pres" in w.feats)


def _is_open(labels: tuple[str, ...]) -> bool:
    """Whether a noun may lack its number or its *'s*, or another word its *more* or *most*."""
    upos, feats, deprel = labels
    if upos in ("NOUN", "PROPN"):
        return "Number" not in feats or deprel == "nmod:poss"
    return "Degree=Cmp" in feats or "Degree=Sup" in feats


_IS_OPEN = Memo(_is_open, 1 << 12)


def _agree_with_clause(tree: Expansion, head: Word) -> None:
    """A verb whose subject is a clause, or a dummy *it*, is singular."""
    for verb in () if tree.of(head, "nsubj") else [head, *tree.of(head, "aux", "cop")]:
        if "Mood=Ind" in verb.feats and "Number" not in verb.feats:
            tree.update(verb, Number="Sing", Person="3")


def _complete_noun(tree: Expansion, noun: Word, by_hand: bool) -> None:
    """Give a noun the number that its words call for, and a possessor its *'s*."""
    if "Number" not in noun.feats:
        own = [w for w in tree.of(noun, "det", "nummod", "amod") if not is_year(w.lemma)]
        counts = [w.lemma for w in own if number_of(w.lemma) == "Plur"]
        is_label = noun.deprel == "compound" or "Definite=Ind" in noun.feats  # A 3 wood.
        is_counted = "few" in counts or (counts and not is_label and noun.upos == "NOUN")
        is_plural = is_counted or any(word.lemma in ("these", "those") for word in own)
        tree.update(noun, Number="Plur" if is_plural else "Sing")
    if by_hand and noun.deprel == "nmod:poss":
        owners = [noun, *tree.of(noun, "conj")]
        if not any(tree.of(owner, "case") for owner in owners):
            tree.add(noun, "'s", "PART", UNKNOWN, "case")


def _grade(tree: Expansion, word: Word, degree_word: DegreeWord) -> None:
    """Say a degree with *more* or *most*, if the word has no form of its own for it."""
    grader = degree_word(word.lemma, (word.upos, UNKNOWN, word.feats))
    if grader and word.id not in tree.pins:
        if not any(other.lemma in (grader, "less", "least") for other in tree.of(word, "advmod")):
            degree = parse_feats(word.feats)["Degree"]
            added = tree.add(word, grader, "ADV", f"Degree={degree}", "advmod")
            tree.pins[added.id] = grader
        tree.update(word, Degree="Pos" if word.upos == "ADJ" else None)


def _front_wh_phrase(tree: Expansion, head: Word) -> None:
    """Hint that an embedded clause opens with its wh-phrase: *I wonder where she lives*."""
    own, subjects = tree.of(head), tree.of(head, "nsubj")
    phrases = [w for w in tree.of(head, "obj", "iobj", "obl", "advmod") if _asks(tree, w)]
    given = tree.given.constraints
    is_fixed = head.id in given.order or any(word.id in given.hints for word in own)
    if len(phrases) != 1 or len(subjects) != 1 or is_fixed or _asks(tree, subjects[0]):
        return
    tree.discard(tree.of(head, "mark"))
    if (phrases[0].lemma, head.upos) == ("how", "ADJ"):  # How old she is.
        verbs = sorted(tree.of(head, "aux", "cop"), key=lambda word: tree.hints.get(word.id, 0))
        negators = [word for word in own if word.lemma == "not"]
        for word in own:
            tree.hints.pop(word.id, None)
        tree.arrange(head, phrases, [*subjects, *verbs[:1], *negators, *verbs[1:]])
    elif phrases[0].id not in tree.hints and subjects[0].id not in tree.hints:
        first = min(0, *(tree.hints.get(word.id, 0) for word in own))
        tree.hints |= {phrases[0].id: first - 2, subjects[0].id: first - 1}


def _is_plain(tree: Expansion, word_id: int) -> bool:
    """Whether the verb alone says its tense, with no auxiliary but the *do* of a wh-question."""
    head, request = tree.words[word_id], tree.requests[word_id]
    if request.get("Tense") == "Fut" or ("Tense" in request and request["VerbForm"] == "Inf"):
        return False
    if not (auxiliaries := tree.of(head, "aux")):
        return True
    if any(w.lemma in _AUXILIARIES and w.id not in tree.added for w in auxiliaries):
        return False
    has_auxiliary = any(word.id in tree.added for word in auxiliaries)
    return not has_auxiliary or any(_asks(tree, w) for w in tree.of(head, "obj", "obl", "advmod"))


def _drop_plural_article(tree: Expansion, noun: Word) -> None:
    """An indefinite plural has no article, but for *a few days* and *a good ten miles*."""
    if "Number=Plur" in noun.feats:
        own = tree.of(noun)
        has_count = {"nummod", "amod"} <= {word.deprel for word in own}
        if not (has_count or any(word.lemma in _PLURAL_WITH_A for word in own)):
            tree.discard(tree.of(noun, "det"))


def _inflect_pronoun(tree: Expansion, word: Word) -> None:
    features = parse_feats(PRONOUNS[word.lemma].feats) | {"PronType": "Prs"}
    first = tree.words.get(word.head, word) if word.deprel == "conj" else word
    if word.deprel == "nmod:poss":
        features |= {"Case": "Gen", "Poss": "Yes"}
        tree.pins.setdefault(word.id, PRONOUNS[word.lemma].possessive)
    else:
        is_subject = base_relation(first.deprel) in ("nsubj", "expl", "root")
        features["Case"] = "Nom" if is_subject else "Acc"
    tree.update(word, None, **(features | parse_feats(word.feats)))


def _say_clause(tree: Expansion, head: Word, request: Mapping[str, str]) -> None:
    own, is_verb = tree.of(head), head.upos in ("VERB", "AUX")
    verbs = tree.of(head, "aux", "cop")
    given = [word for word in verbs if word.id not in tree.added]
    others = [word for word in given if word.lemma not in _AUXILIARIES]
    modal = next((word for word in others if word.lemma in MODALS), None)
    form, tense = _FORMS.get(request["VerbForm"]), TENSE_NAMES.get(request.get("Tense", "Pres"))
    is_participle = request["VerbForm"] == "Part" and (tense == "past" or not verbs)
    is_open = modal and (verbs != given or is_by_hand(tree.given))
    is_whole = len(given) > len(others) and form != "finite" and not is_open
    has_two_verbs = is_verb and any(word.deprel == "cop" for word in verbs)
    if not (form and tense) or len(others) > bool(modal) or (modal and tense == "future"):
        if modal and tense == "future":
            tree.unsaid[head.id] = "Tense=Fut beside a modal"
        return
    if is_participle or is_whole or has_two_verbs:
        return
    if modal:
        form = "finite"
    elif request.get("Mood") == "Imp":
        form = "imperative"
    if request.get("Voice") == "Pass" and form == "finite":
        tree.make_passive(head, "by", ("iobj", "obj"))

    subjects = tree.of(head, "expl") or tree.of(head, "nsubj", "csubj")
    is_question = request.get("ClauseType") == "Int" and form == "finite"
    inverted = inverts(
        question=is_question and not _may_ask_elsewhere(tree, head),
        has_subject=bool(subjects),
        subject_asks=any(_asks(tree, word) for word in subjects),
    )
    aspects = request.get("Aspect", "").split(",")
    is_passive = request.get("Voice") == "Pass"
    has_be = any((word.lemma, word.deprel) == ("be", "aux") for word in given)
    group = verb_group(
        head.lemma if is_verb else "be",
        tense=tense,
        modal=modal and modal.lemma,
        perfect="Perf" in aspects,
        progressive="Prog" in aspects or (has_be and not is_passive),
        passive=is_passive and is_verb,
        negated=request.get("Polarity") == "Neg",
        # An inverted group has an operator, and a given *do* is one.
        inverted=inverted or any(word.lemma == "do" for word in given),
        form=form,
    )
    if request.get("Mood") == "Sub" and "Mood" in group[0].features:
        group[0].features["Mood"] = "Sub"
    negators = [word for word in own if (word.lemma, word.deprel) == ("not", "advmod")]
    contracted = [word for word in own if word.lemma in ("n't", "n’t")]
    markers = [word for word in own if word.lemma == "to" and form != "infinitive"]
    tree.discard([*verbs, *negators, *markers])
    said: list[Word] = []
    for lemma, upos, features, deprel in group:
        if modal and not said:
            said.append(modal)
            if lemma != modal.lemma or "Polarity" in request:
                tree.pins.setdefault(modal.id, lemma)
        elif deprel is None and is_verb:
            said.append(tree.set_verb_form(head, features))
        elif lemma == "not" and contracted:
            said.append(contracted[0])
        else:
            member = lemma, upos if deprel else "AUX", join_feats(features), deprel or "cop"
            said += tree.provide(head, [member])
            if lemma == "not" or (lemma == "will" and said[-1].id in tree.added):
                tree.pins.setdefault(said[-1].id, lemma)
    if not is_verb:
        tree.set_verb_form(head, {})
        if is_passive:
            tree.unsaid[head.id] = "Voice=Pass"
    if form == "infinitive" and len(verbs) > len(given) and _lacks_to(tree, head):
        tree.add(head, "to", "PART", UNKNOWN, "mark")
    is_said = {"Perf", "Prog", ""}.issuperset(aspects) and request.get("Mood", "Ind") in _MOODS
    if is_said and request.get("Voice") in (None, "Act", "Pass" if is_verb else None):
        left = parse_feats(tree.unsaid.pop(head.id, UNKNOWN)).items()
        if others_left := {k: v for k, v in left if k in ("ClauseType", "Definite", "Polarity")}:
            tree.unsaid[head.id] = join_feats(others_left)
        tree.update(head, Aspect=None)
    _arrange(tree, head, said, subjects[0] if inverted else None)


def _lacks_to(tree: Expansion, head: Word) -> bool:
    """Whether it is like *seems have left*. After an object one may be bare: *let it be known*."""
    above = tree.words.get(head.head)
    if above is None or head.deprel != "xcomp" or tree.of(head, "mark"):
        return False
    return not tree.of(above, "obj", "iobj")


def _arrange(tree: Expansion, head: Word, group: Sequence[Word], subject: Word | None) -> None:
    """Hint the order of a verb group. A subject is given only if it follows the operator."""
    words = [group[0], subject, *group[1:]] if subject else list(group)
    if subject and group[1:] and group[1].lemma in ("n't", "n’t"):
        words[1:3] = [group[1], subject]  # Didn't she?
    if subject and head.upos not in ("VERB", "AUX") and _asks(tree, head):
        tree.arrange(head, [], words)  # Who is she?
        return
    if subject:
        phrases = tree.of(head, "obj", "iobj", "obl", "advmod", "xcomp")
        words = [word for word in phrases if _asks(tree, word)][:1] + words
    ids = [word.id for word in words]
    at = ids.index(head.id) if head.id in ids else len(ids)
    if len(words) > 1 + (at < len(ids)) or at < len(ids) - 1:
        tree.arrange(head, words[:at], words[at + 1 :])


def _asks(tree: Expansion, word: Word) -> bool:
    """Whether a phrase has a wh-word of its own, and not just in a clause inside it."""
    waiting = [word]
    for member in waiting:
        if member.lemma in WH_WORDS:
            return True
        is_clause = member is word and bool(tree.of(word, "nsubj"))
        waiting += [
            below
            for below in tree.of(member, "det", "nmod", "advmod", "amod")
            if below.deprel in ("det", "nmod:poss", "advmod", "amod")
            if not (is_clause and below.lemma in ("why", "when", "where"))
        ]
    return False


def _may_ask_elsewhere(tree: Expansion, head: Word) -> bool:
    """Whether the question mark may be for another clause: *It works, doesn't it?*"""
    return bool(tree.of(head, "parataxis", "mark")) or any(
        tree.of(other, "nsubj") and any(word.lemma in ("but", "so") for word in tree.of(other))
        for other in tree.of(head, "conj")
    )
