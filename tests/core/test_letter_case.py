import sys

import pytest
from notation import rows

import treesay
from treesay import Tree, Word
from treesay.compose import adjective, read_drafts
from treesay.core.orthography import CaseRules

PLAIN, TURKISH, DUTCH = map(CaseRules, [{}, {"i": "İ", "ı": "I"}, {"ij": "IJ"}])


@pytest.mark.parametrize(
    ("lemma", "form", "spelled"),
    [
        ("iPhone", "iphones", "iPhones"),
        ("CEO", "ceos", "CEOs"),
        ("Mouse", "mice", "Mice"),
        ("I", "me", "me"),
        ("Gaillimh", "ngaillimh", "nGaillimh"),
        ("Apfel", "äpfel", "Äpfel"),
    ],
)
def test_a_lemma_s_capitals_are_kept(lemma, form, spelled):
    assert CaseRules({}).copy_capitals(lemma, form) == spelled


def test_a_language_s_own_capitals_are_learned():
    turkish = CaseRules.learn([("içeri", "İçeri"), ("ışık", "Işık")] * 3)
    assert (turkish.capitalise("iyi"), turkish.lower("İyi ILIK")) == ("İyi", "iyi ılık")
    dutch = CaseRules.learn([("ijs", "IJs"), ("in", "In"), ("iets", "Iets")] * 3)
    assert (dutch.capitalise("ijzer"), dutch.capitalise("ik")) == ("IJzer", "Ik")


def test_lower_case_keeps_every_character_in_step():
    letters = "".join(filter(str.isalpha, map(chr, range(sys.maxunicode))))
    assert len(PLAIN.lower(letters)) == len(TURKISH.lower(letters)) == len(letters)
    assert PLAIN.lower("ΟΔΟΣ ΣΑΣ") == "οδος σας"


@pytest.mark.parametrize(
    ("sentence", "first"),
    [
        ("µm are small", "µm"),
        ("μm are small", "μm"),
        ("α-helices fold", "α-helices"),
        ("π is round", "π"),
        ("ο John ήρθε", "Ο"),
        ("σας ευχαριστώ", "Σας"),
        ("ß ist scharf", "ß"),
        ("ŉ man loop", "ŉ"),
        ("ǆep je pun", "ǅep"),
        ("ﬁsh swim", "Fish"),
        ("élan counts", "Élan"),
        ("example.org is down", "example.org"),
    ],
)
def test_a_first_word_takes_a_capital_only_if_it_stays_the_same_word(sentence, first):
    assert PLAIN.initial(sentence.split()[0], sentence.split()) == first


@pytest.mark.parametrize(
    ("rules", "form", "lemma", "inside"),
    [
        (TURKISH, "Işık", "ışık", "ışık"),
        (PLAIN, "Işık", "ışık", "ışık"),
        (PLAIN, "İyi", "iyi", "iyi"),
        (PLAIN, "I\u0307yi", "iyi", "iyi"),
        (DUTCH, "IJs", "ijs", "ijs"),
        (PLAIN, "TVs", "tv", "TVs"),
        (PLAIN, "IPhones", "iPhone", "iPhones"),
        (PLAIN, "ǅep", "ǆep", "ǆep"),
    ],
)
def test_taking_a_capital_off(rules, form, lemma, inside):
    assert rules.uncapitalise(form, lemma) == inside


@pytest.mark.parametrize(
    ("rules", "model", "form", "cased"),
    [
        (TURKISH, "İYİ", "iyiliği", "İYİLİĞİ"),
        (TURKISH, "O", "ile", "İle"),
        (PLAIN, "FUSS", "füße", "FÜSSE"),
        (PLAIN, "ΦΩΣ", "φως", "ΦΩΣ"),
        (PLAIN, "KG", "µg", "µG"),
        (DUTCH, "Water", "ijs", "IJs"),
    ],
)
def test_a_new_form_takes_the_old_one_s_case(rules, model, form, cased):
    assert rules.match_case(form, model) == cased


@pytest.mark.parametrize("lemma", ["İzmir", "Dİyarbakır", "Işık", "µm", "ǅep", "STRAẞE", "ΟΔΟΣ"])
def test_a_lemma_s_letters_are_said_as_given(english, lemma):
    assert english.realise(Tree([Word(1, lemma, "PROPN", head=0)])).text == lemma
    assert english.inflect(lemma, "NOUN", Number="Plur").startswith(lemma)


LIGHT = rows("1 Işık ışık NOUN _ Number=Sing 2 nsubj", "2 ilerledi ilerle VERB _ Tense=Past 0 root")


@pytest.fixture(scope="module")
def turkish(tmp_path_factory):
    good = rows(
        "1 İyi iyi ADJ _ _ 2 amod",
        "2 ışıklar ışık NOUN _ Number=Plur 3 nsubj",
        "3 ilerledi ilerle VERB _ Tense=Past 0 root",
    )
    folder = tmp_path_factory.mktemp("turkish")
    (folder / "train").write_text((LIGHT + good) * 10, "utf-8")
    treesay.train(folder / "train", epochs=2).save(folder / "model")
    return folder / "model"


def test_turkish_capitals_in_edits(turkish, write):
    model, [draft] = treesay.load(turkish), read_drafts(write(LIGHT))
    light = draft.find("ışık")
    assert model.say(draft.add(light, adjective("iyi"))) == "İyi ışık ilerledi"
    assert model.say(draft.change(light, Number="Plur")) == "Işıklar ilerledi"
    assert model.say(draft.remove(light)) == "İlerledi"


def test_turkish_capitals_in_kept_forms(turkish, run):
    text = LIGHT.strip() + "\n" + rows("3 iyi iyi ADJ _ _ 1 amod")
    assert run("realise", "-m", turkish, "--keep-forms", input=text).stdout == "İyi ışık ilerledi\n"
