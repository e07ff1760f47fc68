"""Parsed text from spaCy and Stanza, as drafts. Neither library is imported."""

from typing import Any

from treesay.compose.edit.draft import Draft
from treesay.core.errors import TreeError
from treesay.core.language import get_language, language_codes
from treesay.core.tree import UNKNOWN, Multiword, Sentence, Tree, Word, spaced_as
from treesay.core.ud import join_feats, parse_feats


def from_spacy(doc: Any) -> Draft:
    """A draft of a `Doc`, or of a `Span`. Arcs in a language's own scheme are turned into UD's."""
    return Draft(spacy_sentence(doc))


def spacy_sentence(doc: Any) -> Sentence:
    _check_kind(doc, "vocab", "from_spacy", "a Doc or a Span, such as nlp(text)")
    tokens = [token for token in doc if not token.is_space]
    if not tokens or not all(token.dep_ and token.lemma_ for token in tokens):
        fault = "the text is empty, or has no dependencies or no lemmas"
        raise TreeError("spaCy", fault, "use a pipeline with a parser and a lemmatiser")
    ids = {token.i: word_id for word_id, token in enumerate(tokens, 1)}
    words = []
    for token in tokens:
        head = token.head
        while head.is_space and head.head.i != head.i:
            head = head.head
        head_id = 0 if head.i == token.i else ids.get(head.i, 0)
        tags = token.pos_, token.tag_, str(token.morph)
        words.append(_word(ids[token.i], _lemma(token), *tags, head_id, token.dep_))
    forms, spaces = [t.text for t in tokens], [bool(t.whitespace_) for t in tokens]
    if tokens[0].lang_ in language_codes():
        words = get_language(tokens[0].lang_).to_ud(words, forms)
    return spaced_as(Sentence(Tree(words), range(len(words)), forms, spaces), doc.text)


def from_stanza(doc: Any) -> Draft:
    """A draft of a `Document`, or of one of its sentences."""
    words: list[Word] = []
    forms: list[str] = []
    spaces: list[bool] = []
    multiwords = {}
    for sentence in getattr(doc, "sentences", [doc]):
        _check_kind(sentence, "tokens", "from_stanza", "a Document or one of its sentences")
        before = len(words)
        for token in sentence.tokens:
            if len(token.words) > 1:
                multiwords[len(words)] = Multiword(len(token.words), token.text)
            for w in token.words:
                if w.head is None:
                    raise TreeError("Stanza", "the text has no dependencies", "run depparse")
                tags, head = (w.upos, w.xpos, w.feats), before + w.head if w.head else 0
                words.append(_word(before + w.id, w.lemma or w.text, *tags, head, w.deprel))
                forms.append(w.text)
                # For a document that was made from words, and has no text.
                spaces.append(bool(token.spaces_after) and "SpaceAfter=No" not in (w.misc or ""))
    said = Sentence(Tree(words), range(len(words)), forms, spaces, multiwords)
    return Draft(spaced_as(said, doc.text or ""))


def _lemma(token: Any) -> str:
    """A token's lemma, with the word's own capitals, as in *iPads*, which spaCy takes away."""
    lemma, form = str(token.lemma_), str(token.text)
    has_own = not (form.isupper() or form[1:].islower()) and form.lower().startswith(lemma)
    return form[: len(lemma)] if has_own and len(form) > 1 else lemma


def _check_kind(given: Any, attribute: str, function: str, wanted: str) -> None:
    if not hasattr(given, attribute):
        raise TypeError(f"{function} takes {wanted}, not {type(given).__name__}")


def _word(
    word_id: int, lemma: str, upos: str, xpos: str, feats: str, head: int, deprel: str
) -> Word:
    tags = upos or UNKNOWN, xpos or UNKNOWN, join_feats(parse_feats(feats or UNKNOWN))
    return Word(word_id, lemma, *tags, head, (deprel or UNKNOWN) if head else "root")
