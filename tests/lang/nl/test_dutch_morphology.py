"""Dutch verbs and adjectives by their spelling rules."""

import pytest

from treesay.lang.nl.morphology import adjective_form, split_particle, verb_form

CELLS = [
    {"Number": "Sing", "Person": "1", "Tense": "Pres"},
    {"Number": "Sing", "Person": "3", "Tense": "Pres"},
    {"Number": "Plur", "Tense": "Past"},
    {"VerbForm": "Part"},
]


@pytest.mark.parametrize(
    "forms",
    [
        "werken werk werkt werkten gewerkt",
        "leven leef leeft leefden geleefd",
        "reizen reis reist reisden gereisd",
        "praten praat praat praatten gepraat",
        "bellen bel belt belden gebeld",
        "duwen duw duwt duwden geduwd",
        "wandelen wandel wandelt wandelden gewandeld",
        "verdelen verdeel verdeelt verdeelden verdeeld",
        "luisteren luister luistert luisterden geluisterd",
        "studeren studeer studeert studeerden gestudeerd",
        "kopiëren kopieer kopieert kopieerden gekopieerd",
        "gebeuren gebeur gebeurt gebeurden gebeurd",
        "eindigen eindig eindigt eindigden geëindigd",
        "openen open opent openden geopend",
        "ontmoeten ontmoet ontmoet ontmoetten ontmoet",
        "begrijpen begrijp begrijpt begrepen begrepen",
        "ontstaan ontsta ontstaat ontstonden ontstaan",
        "onderzoeken onderzoek onderzoekt onderzochten onderzocht",
        "aankomen aankom aankomt aankwamen aangekomen",
        "voorbereiden voorbereid voorbereidt voorbereidden voorbereid",
        "zijn ben is waren geweest",
    ],
)
def test_verbs(forms):
    infinitive, *wanted = forms.split()
    assert [verb_form(infinitive, cell) for cell in CELLS] == wanted


def test_features_that_leave_a_verb_open_give_no_form():
    assert verb_form("werken", {"Tense": "Pres", "VerbForm": "Fin"}) is None


@pytest.mark.parametrize("word", ["en", "loopt"])
def test_a_word_that_is_no_infinitive_has_no_form(word):
    assert verb_form(word, {"VerbForm": "Part"}) is None


@pytest.mark.parametrize(
    ("verb", "particle"),
    [
        ("opbellen", "op"),
        ("inleveren", "in"),
        ("oversteken", "over"),
        ("terugkomen", "terug"),
        ("informeren", ""),
        ("opereren", ""),
        ("naderen", ""),
        ("plaatsen", ""),
        ("overtuigen", ""),
    ],
)
def test_particles(verb, particle):
    assert split_particle(verb)[0] == particle


@pytest.mark.parametrize(
    "forms",
    [
        "rood rode roder",
        "wit witte witter",
        "lief lieve liever",
        "boos boze bozer",
        "duur dure duurder",
        "snel snelle sneller",
        "simpel simpele simpeler",
        "rustig rustige rustiger",
        "officieel officiële officiëler",
        "open open opener",
        "moe moeë moeër",
        "goed goede beter",
        "Chinees Chinese Chineser",
    ],
)
def test_adjectives(forms):
    lemma, with_e, comparative = forms.split()
    assert adjective_form(lemma, {"Declension": "Weak", "Gender": "Neut"}) == with_e
    assert adjective_form(lemma, {"Declension": "Strong", "Gender": "Com"}) == with_e
    assert adjective_form(lemma, {"Declension": "Strong", "Gender": "Neut"}) == lemma
    assert adjective_form(lemma, {"Degree": "Cmp"}) == comparative
