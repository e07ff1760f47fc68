import gzip
import json
import lzma
import unicodedata

import pytest
from notation import rows
from samples import read_leniently

import treesay
from treesay import InputError, TreeError, TreesayWarning, Word
from treesay.formats.trees.gold import read_gold

CAFE = rows(
    "# sent_id = one",
    "1 Cafés café NOUN NNS Number=Plur 2 nsubj",
    "2 shut shut VERB VBD Tense=Past|VerbForm=Fin 0 root",
)
WORDS = (
    Word(1, "café", "NOUN", "NNS", "Number=Plur", 2, "nsubj"),
    Word(2, "shut", "VERB", "VBD", "Tense=Past|VerbForm=Fin", 0, "root"),
)
OWL = {"lemma": "owl", "upos": "NOUN", "children": [{"lemma": "a", "deprel": "det", "lin": -1}]}


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (CAFE, "plain"),
        (CAFE.rstrip(), "no-final-newline"),
        (CAFE.replace("\n", "\r\n"), "windows"),
        (CAFE.replace("\n", " \n"), "trailing-spaces"),
        (CAFE.replace("_\n", "_\t\n"), "trailing-tabs"),
        ("\ufeff" + CAFE, "marked"),
        ("\n\n" + CAFE + "\n\n# the end\n", "blank-lines"),
        (unicodedata.normalize("NFD", CAFE), "decomposed"),
        (CAFE.replace("Tense=Past|VerbForm=Fin", "VerbForm=Fin|Tense=Past"), "unsorted"),
        (gzip.compress(CAFE.encode()), "trees.gz"),
        (lzma.compress(CAFE.encode()), "trees.xz"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_reads_the_same_however_it_was_saved(write, content, name):
    [tree] = treesay.read(write(content, name))
    assert (tree.id, tree.words) == ("one", WORDS)


def test_ranges_and_empty_nodes_are_not_words(write):
    text = rows("1-2 du", "1 de de ADP _ _ 2 case", "2 le le DET _ _ 0 root", "2.1 x x")
    [tree] = treesay.read(write(text))
    assert [word.lemma for word in tree.words] == ["de", "le"]


def test_hints_and_pins_travel_beside_the_words(write):
    text = rows(
        "1 _ a DET _ lin=-1 3 det _ pin=an",
        "2 Ran _ X _ _ 3 dep _ lin=+2",
        "3 _ owl NOUN _ _ 0 root",
    )
    [tree] = treesay.read(write(text))
    assert tree.constraints == treesay.Constraints({1: -1, 2: 2}, {1: "an", 2: "Ran"})
    assert [(word.lemma, word.feats) for word in tree.words[:2]] == [("a", "_"), ("Ran", "_")]


def test_the_shared_task_layout_is_detected_with_a_note_and_can_be_overruled(write):
    path = write(rows("1 owl _ NOUN _ Number=Plur 0 root"))
    with pytest.warns(TreesayWarning, match="shared-task layout"):
        [tree] = treesay.read(path)
    assert (tree.words[0].lemma, tree.constraints.forms) == ("owl", {})
    [tree] = treesay.read(path, "conllu")
    assert tree.constraints.forms == {1: "owl"}


def test_a_shared_task_training_file_gives_lemmas_and_the_true_order(write):
    path = write(
        rows("1 owl owls NOUN _ original_id=2 0 root", "2 old Old ADJ _ original_id=1 1 x")
    )
    [tree] = treesay.read(path)
    assert [(word.lemma, word.feats) for word in tree.words] == [("owl", "_"), ("old", "_")]
    assert [sentence.forms for sentence in read_gold(path)] == [["Old", "owls"]]


def test_a_wrong_guess_at_the_layout_stops_the_reader(write):
    path = write(rows("1 owl _ NOUN _ _ 0 root") * 600 + rows("1 owls owl NOUN _ _ 0 root"))
    with pytest.warns(TreesayWarning), pytest.raises(InputError, match=r":1201: .*--format"):
        list(treesay.read(path))


@pytest.mark.parametrize(
    "text",
    [
        f"{json.dumps(OWL)}\n\n{json.dumps(OWL)}\n",
        json.dumps([OWL, OWL]),
        json.dumps([OWL, OWL], indent=2),
        json.dumps(OWL, indent=0) + json.dumps(OWL, indent=1),
    ],
)
def test_json_trees_in_any_layout(write, text):
    words = (Word(1, "owl", "NOUN", head=0, deprel="root"), Word(2, "a", head=1, deprel="det"))
    found = [(tree.words, tree.constraints.hints) for tree in treesay.read(write(text))]
    assert found == [(words, {2: -1})] * 2


def test_json_strings_may_hold_brackets(write):
    [tree] = treesay.read(write(json.dumps({"lemma": '}"{]', "feats": {"Person": 3}, "id": 7})))
    assert (tree.id, tree.words[0].lemma, tree.words[0].feats) == ("7", '}"{]', "Person=3")


def test_one_broken_json_line_does_not_swallow_the_rest(write):
    path = write('{"lemma": "a"}\n{"lemma": "b", \nnonsense\n{"lemma": "c"}\n{"lem\n{"lemma": "d"}')
    found = [
        t.place[-1] if isinstance(t, TreeError) else t.words[0].lemma for t in read_leniently(path)
    ]
    assert found == ["a", "2", "3", "c", "5", "d"]


ROOT = "1 _ owl NOUN _ _ 0 root"


@pytest.mark.parametrize(
    ("content", "line", "fault"),
    [
        (rows(ROOT, "2 _ a _ _ _ 3 dep", "3 _ b _ _ _ 2 dep"), 2, "cycle"),
        (rows(ROOT, "2 _ a _ _ _ 2 dep"), 2, "cycle"),
        (rows("1 _ a _ _ _ 2 dep", "2 _ b _ _ _ 1 dep"), 1, "no root"),
        (rows(ROOT, "2 _ a _ _ _ 19 dep"), 2, "head 19 is outside this 2-word sentence"),
        (rows(ROOT, "2 _ a _ _ _ -1 dep"), 2, "head -1 is outside"),
        (rows(ROOT, "2 _ a _ _ _ one dep"), 2, "not a number"),
        (rows(ROOT, ROOT), 1, "id 1 is repeated"),
        (rows(ROOT, "x _ a _ _ _ 1 dep"), 2, "not a word id"),
        (rows(ROOT) + "1\t_\towl\n", 3, "expected 10 tab-separated columns, found 3"),
        (rows("# text = a", ROOT).replace("owl", ""), 2, "neither a form nor a lemma"),
        (rows("1 _ owl NOUN _ Plur 0 root"), 1, "not a list of features"),
        (rows("1 _ owl NOUN _ A=1|A=2 0 root"), 1, "twice"),
        (rows("1 _ owl NOUN _ lin=+1 0 root"), 1, "no head has an order hint"),
        (rows(ROOT, "2 _ a _ _ lin=0 1 dep"), 2, "zero"),
        (rows(ROOT, "2 _ a _ _ lin=left 1 dep"), 2, "not an order hint"),
        (rows(ROOT, "2 _ a _ _ lin=+1 1 dep", "3 _ b _ _ lin=1 1 dep"), 3, "two dependents"),
        (rows(ROOT, "2 _ a _ _ lin=+1 1 dep _ lin=-1"), 2, "two different"),
        (CAFE.encode().replace(b"shut", b"sh\xe9t"), 3, "not UTF-8"),
        ('{"lemma": "a",\n "upos" "X"}', 2, "not valid JSON"),
        ('\n{"lemma": "a", "childern": []}', 2, "did you mean 'children'"),
        ('{"upos": "X"}', 1, "lemma is empty"),
        ('{"lemma": "a\\nb"}', 1, "not a line of text"),
        ('{"lemma": "a", "lemma": "b"}', 1, "twice"),
        ('{"lemma": "a", "children": ["b"]}', 1, "not a word"),
        ('[{"lemma": "a"},\n', 1, "never closes"),
        ('["a"]', 1, "expected a JSON object"),
    ],
)
def test_bad_input_is_located_and_named(write, content, line, fault):
    path = write(content)
    with pytest.raises(InputError) as caught:
        list(treesay.read(path))
    assert str(caught.value).startswith(f"{path}:{line}: ")
    assert fault in str(caught.value)
    assert caught.value.remedy


def test_a_cut_off_archive_is_an_error(write):
    with pytest.raises(InputError, match="cannot decompress"):
        list(treesay.read(write(lzma.compress(CAFE.encode())[:-20], "trees.xz")))


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (rows(ROOT), "no word forms"),
        (rows("1 owl owl NOUN"), "head is missing"),
        (rows("1-3 x", "1 owl owl NOUN _ _ 0 root"), "range 1-3"),
        (json.dumps(OWL), "no word order"),
        ("", "no sentences"),
    ],
)
def test_gold_data_must_be_whole(write, content, fault):
    with pytest.raises(InputError, match=fault):
        list(read_gold(write(content)))


def test_words_that_are_read_hash_as_words_that_are_made(write):
    """Python 3.14 caches a tuple's hash, which the compiled scanner must leave unset."""
    text = "1\t_\towl\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\t_\tfly\tVERB\t_\t_\t0\troot\t_\t_\n"
    [tree] = treesay.read(write(text))
    assert [hash(word) for word in tree.words] == [hash(Word(*word)) for word in tree.words]
