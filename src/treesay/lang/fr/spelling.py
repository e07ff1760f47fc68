"""French elision, liaison forms, contractions and the hyphens of enclitics."""

from collections.abc import Sequence
from typing import ClassVar

from treesay.core.tree import Tree, Word
from treesay.core.ud import base_relation
from treesay.lang.romance.spelling import Alternation, Spelling, contraction_table
from treesay.lang.romance.tables import words

# The stems with an aspirated h, which blocks elision, as the dictionaries mark them.
_ASPIRATED = """
    hâ hach hack haddock hadith hadj hagard haggis haï hai haka halage halal halbran halé haler
    halet halèt hall(?!uc) halo(?![gp]) halte halva hama hamb hameau hammam hamp hamster han
    happ haquenée hara harc hard hare harfang hargn haricot haridelle harissa harki harle harna
    haro harp hart hasard has-been hasch hase hauban haubert hauss haut hav(?!e?n?ir) hawa hayon
    heaume heav hein
    hèl hél(?:er|é|a|e) henn[ié] héraut hère hériss hernie héron héros hers hertz hêtre
    heurt hi-fi hiatus hibou hic hide hiérar hiérat hiérogl high hijab hile hindi hip-hop hippie
    hippy hiss hit(?!l) hobb hobereau hoch hockey holà hold holland holly homard home hondur hongr
    honn[iy] hont hooligan hoqu hord hormis hors hot hou hoyau hu(?:[ebcnpt]|é|a|ss|gueno|ron)
    huis(?!s) huit hulo hum(?:er|e$|ent$|é$|ai[st]) hurl
"""
_VOWEL = (
    # These start with a glide or are numerals, and behave as if they started with a consonant.
    r"(?!onz|oui$|ouï-|ouist|ouat|uhlan|ulul|" + "|".join(_ASPIRATED.split()) + ")"
    r"(?:[aàâäeéèêëiîïoôöuùûüœæh]|y$|yeu[sx]|y[^aeéiou])"
)
_ANY = "ADP ADV DET PRON SCONJ CCONJ PART"
_CONTRACTIONS = contraction_table("""
    -   le  les  lequel  lesquels  lesquelles  Le  Les
    à   au  aux  auquel  auxquels  auxquelles  au  aux
    de  du  des  duquel  desquels  desquelles  du  des
""")


def _elided(upos: str, plain: str, gender: str = "") -> Alternation:
    return Alternation(upos, plain, {"vowel": plain[:-1] + "'"}, gender)


def _liaison(plain: str, form: str) -> Alternation:
    return Alternation("ADJ", plain, {"attributive singular vowel": form})


class FrenchSpelling(Spelling):
    sounds: ClassVar = {
        "vowel": _VOWEL,
        "il": r"ils?$",
        "être": r"(?:es|ét|en$)",
        "avoir": r"a(?:$|[uv])",
    }
    unsure = r"[A-Z]{2}|[HYW]|\W|\d"
    alternations = (
        _elided("DET PRON", "le", "Masc"),
        _elided("DET PRON", "la", "Fem"),
        *(_elided(_ANY, plain) for plain in ("de", "que", "jusque", "lorsque", "puisque")),
        *(_elided(_ANY, plain) for plain in ("quoique", "je", "me", "te", "se", "ne")),
        Alternation("DET", "de la", {"vowel": "de l'"}, "Fem"),
        Alternation("PRON", "ce", {"être": "c'"}),
        Alternation("SCONJ", "si", {"il": "s'"}),
        Alternation("DET", "ce", {"vowel": "cet"}),
        *(Alternation("DET", plain, {}, "Masc") for plain in ("mon", "ton", "son")),
        *(Alternation("DET", f"{c}a", {"vowel": f"{c}on"}, "Fem") for c in "mts"),
        _liaison("beau", "bel"),
        _liaison("nouveau", "nouvel"),
        _liaison("vieux", "vieil"),
        _liaison("fou", "fol"),
        _liaison("mou", "mol"),
    )
    preferences = (
        Alternation("DET", "des", {"ADJ": "de"}),
        Alternation("DET", "du", {"vowel": "de l'"}),
        Alternation("PRON", "me", {"enclitic last": "moi"}),
        Alternation("PRON", "te", {"enclitic last": "toi"}),
        Alternation("PRON", "ce", {"avoir": "ç'"}),
    )
    contractions = _CONTRACTIONS | {
        f"jusqu'{pair}": f"jusqu'{token}" for pair, token in _CONTRACTIONS.items() if pair[0] == "à"
    }
    subject_clitics = words("je tu il elle on ce nous vous ils elles")
    bound_forms: ClassVar = {"moi": "me", "toi": "te", "m'": "me", "t'": "te"}
    spaced_marks = words("? ! : ; « »")

    def is_enclitic(self, host: Word, pronoun: Word, form: str) -> bool:
        """An object leans on an imperative, and a subject on any other finite verb."""
        form = _bare(form)
        if "Mood=Imp" in host.feats:
            return form in self.clitics
        is_subject = base_relation(pronoun.deprel) == "nsubj" or pronoun.deprel == "expl:subj"
        return is_subject and "VerbForm=Fin" in host.feats and form in self.subject_clitics

    def alternate(self, tree: Tree, order: Sequence[int], forms: Sequence[str]) -> list[str]:
        """The forms, with a hyphen on each enclitic, and a consonant where two vowels meet."""
        ordered, constraints = [tree.words[i] for i in order], tree.constraints
        fixed = () if constraints.standard else constraints.forms
        is_open = [word.upos == "PRON" and word.id not in fixed for word in ordered]
        bare = [_bare(form) if is_open[at] else form for at, form in enumerate(forms)]
        mended = super().alternate(tree, order, bare)
        hosts = self.hosts(ordered, bare)
        for at, form in enumerate(forms):
            if at in hosts and is_open[at]:
                before, own = mended[at - 1], mended[at]
                if own in ("y", "en") and at - 1 == hosts[at] and before[-1] in "ae":
                    mended[at - 1] += "s"  # Vas-y, manges-en.
                elif (before, own) == ("peux", "je"):
                    mended[at - 1] = "puis"
                elif own == "je" and before[-1] == "e":
                    mended[at - 1] = before[:-1] + "é"
                has_hiatus = own[0] in "ieo" and own != "en" and before[-1] in "aec"
                mended[at] = ("" if before[-1] == "'" else "-t-" if has_hiatus else "-") + own
            elif form != bare[at] and at and ordered[at - 1].upos in ("VERB", "AUX"):
                mended[at] = form
        return mended


class CanadianSpelling(FrenchSpelling):
    spaced_marks = words(": « »")


def _bare(form: str) -> str:
    """An enclitic without its hyphens."""
    return form.removeprefix("-").removeprefix("t-") or form
