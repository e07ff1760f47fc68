"""A short way to write parsed sentences in tests.

    draft("Le:det chat:nsubj dort:root:dormir | quand:mark il:nsubj pleut:advcl:pleuvoir .")

A word is `form:relation`, and then any of its lemma, UPOS and features. `|` parts clauses, each of
which has one head and hangs from the first. A phrase's small words hang from the next noun, and
all others from their clause's head. `~` in front of a word leaves out the space, and `/` stands
for the colon of a subtype.
"""

from treesay import Tree, Word
from treesay.compose import Draft
from treesay.core.tree import Sentence

HEADS = ("root", "conj", "ccomp", "advcl", "xcomp", "parataxis")
IN_PHRASE = ("det", "case", "amod", "nummod")
TAGS = {
    **dict.fromkeys(HEADS, "VERB"),
    **{"aux": "AUX", "cop": "AUX", "det": "DET", "case": "ADP", "amod": "ADJ", "nummod": "NUM"},
    **{"advmod": "ADV", "mark": "SCONJ", "cc": "CCONJ", "compound": "ADP", "punct": "PUNCT"},
}


def draft(text):
    words, forms, spaces, top = [], [], [], 0
    for clause in text.split(" | "):
        rows = [[*token.split(":"), "punct"] for token in clause.split()]
        relations = [row[1].partition("/")[0] for row in rows]
        start = len(words) + 1
        head = start + next(at for at, relation in enumerate(relations) if relation in HEADS)
        for at, (form, deprel, *more) in enumerate(rows):
            relation, more = relations[at], more[:-1]
            is_noun = at > 0 and relations[at - 1] in ("det", "amod", "nummod")
            upos = TAGS.get(relation, "NOUN" if is_noun else "PRON")
            upos = next((field for field in more if field.isupper()), upos)
            feats = next((field for field in more if "=" in field), "_")
            lemma = next((f for f in more if f not in (upos, feats)), form.lstrip("~-").lower())
            nouns = (i for i in range(at, len(rows)) if relations[i] not in IN_PHRASE)
            own = start + next(nouns) if relation in IN_PHRASE else head
            own = top if start + at == head else own
            deprel = deprel.replace("/", ":")
            words.append(Word(start + at, lemma or form, upos, "_", feats, own, deprel))
            spaces.append(form[0] != "~" and form not in ".,")
            forms.append(form.lstrip("~"))
        top = top or head
    return Draft(Sentence(Tree(words), range(len(words)), forms, [*spaces[1:], False]))
