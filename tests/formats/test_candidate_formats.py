"""Reading candidate sets and brackets."""

import gzip

import pytest

from treesay import InputError, TreesayWarning, read_sets
from treesay.formats.resources.penn_brackets import read_brackets

GOOD, BAD = 'He said, "yes".', "Said he yes."


def read(write, content, name="sets", format=None):
    return [(s.id, list(s.texts), s.reference) for s in read_sets(write(content, name), format)]


@pytest.mark.parametrize(
    "content",
    [
        '{"id": 7, "candidates": ["a b", {"text": "b a", "score": 9}], "reference": "a b"}\n\n',
        '\ufeff[\r\n {"id": 7, "candidates": ["a b", "b a"],\r\n "reference": "a b"}\r\n]',
        '{\n "id": 7,\n "candidates": ["a b", "b a"],\n "reference": "a b"\n}\n',
    ],
)
def test_json(write, content):
    assert read(write, content) == [(7, ["a b", "b a"], "a b")]


def test_only_the_realisers_own_scores_are_read(write):
    ours = '{"candidates": [{"text": "a", "score": 2, "tokens": ["a"], "order": [1]}]}\n'
    theirs = '{"candidates": [{"text": "a", "score": 2}]}\n'
    assert [s.realiser_scores for s in read_sets(write(ours + theirs))] == [[2], None]


def test_moses(write):
    lines = (
        b"0 ||| a b ||| LM0= -3 ||| -1\n0 ||| b a  ||| LM0= -4 ||| -2 ||| 0-1\n1 ||| c ||| ||| 0\n"
    )
    wanted = [("0", ["a b", "b a"], None), ("1", ["c"], None)]
    assert read(write, gzip.compress(lines), "n.gz") == wanted


def test_openccg(write):
    xml = """<?xml version="1.0"?>
    <nbest><seg id="x" complete="true"><ref>a &amp; b</ref>
    <best score="0.1" edge-score="0E0">b &amp; a</best>
    <next score="1.0"><str>a &amp; b</str><lf><node id="w1"/></lf></next></seg>
    <seg id="y"><ref>c</ref></seg></nbest>"""
    assert read(write, xml) == [("x", ["b & a", "a & b"], "a & b"), ("y", [], "c")]
    assert all(s.realiser_scores is None for s in read_sets(write(xml)))


def test_plain_groups_keep_the_place_of_an_input_that_gave_nothing(write):
    printed = (
        "A cookie.\nDTREE = (1 x)\nNOTE: this is a sentence\n\n"
        "NOTE: 16 passive, 31 active edges in final generation chart [2 results]\n\nCafe\u0301\n"
    )
    sets = [texts for _, texts, _ in read(write, printed)]
    assert sets == [["A cookie.", "NOTE: this is a sentence"], [], ["Cafe\u0301"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.csv", f'preferred,dispreferred\n"He said, ""yes"".",{BAD}\n'),
        (
            "p.csv",
            f'\ufeffMy pairs;;\r\n;;\r\nWorse;note;Better\r\n{BAD};;"He said, ""yes""."\r\n;;',
        ),
        ("p.tsv", f"Preferred sentence\tDispreferred sentence\n{GOOD}\t{BAD}\t\n"),
        ("piped", f"good\tbad\n{GOOD}\t{BAD}\n"),
    ],
)
def test_pairs(write, name, content):
    assert read(write, content, name) == [("1", [GOOD, BAD], GOOD)]


def test_a_tsv_cell_may_start_with_a_quotation_mark(write):
    content = 'good\tbad\n"Yes," he said.\t"Yes, he" said.\n'
    assert read(write, content)[0][2] == '"Yes," he said.'


def test_pairs_with_no_header_are_read_with_a_note(write):
    with pytest.warns(TreesayWarning, match="taken in that order"):
        assert read(write, f"{GOOD}\t{BAD}\n", "p.tsv") == [("1", [GOOD, BAD], GOOD)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("s", '{"candidates": []}\n{"candidates": ["a",]}', ":2: this is not valid JSON"),
        ("s", '{"texts": ["a"]}', ":1: set 1 has no list of candidates"),
        ("s", '{"candidates": ["a", null]}', "candidate 2 of set 1 has no text"),
        ("s", '{"candidates": ["a"], "reference": ["a"]}', "reference is not a string"),
        ("s", '{"candidates": ["\\ud800"]}', "surrogate"),
        ("s", "0 ||| a\n1 ||| b\n0 ||| c\n", ":3: set 0 comes again"),
        ("s", "0 ||| a\nb\n", ":2: the line does not start with an id"),
        ("s", "<nbest>\n<seg><best>a</seg>", ":2: the XML is malformed"),
        ("s", '<?xml version="1.0"?><html/>', "no <seg> elements"),
        ("s", "1\ta\ta\tX\t_\t_\t0\troot\t_\t_\n", "this is a treebank"),
        ("s", "# Exported today\n0 ||| a\n", ":2: the file began like plain sentences"),
        ("s", "a\tb\n", "--format pairs or --format plain"),
        ("s.csv", "good,bad\nYes, sir,Sir yes\n", ":2: the row has 3 cells"),
        ("s.csv", "good,bad\na,b\nc,\n", ":3: one of the two sentences is missing"),
        ("s.csv", 'good,bad\n"a,b\nc,d\n', ":2: the row is malformed"),
        ("s.csv", "1,a,b\n", "unclear which columns"),
    ],
)
def test_faults_are_located(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read(write, content, name)


def test_brackets_in_either_layout(write):
    spread = "( (S (NP-SBJ-1 (-NONE- *))\n\t(VP (VB Go) (-LRB- -LRB-)) ))\n"
    first, second = read_brackets(write(spread + "doc\t(ROOT (S (VP (VB Go) (-LRB- -LRB-))))\n"))
    assert first == second
    assert [(leaf.label, leaf.word) for leaf in first.leaves()] == [("VB", "Go"), ("-LRB-", "(")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("(S (N a))\n(S (N b)\n", ":2: this tree's brackets never close"),
        ("(S (N a)))", "outside any tree"),
        ("(S a (N b))", "a word with no tag"),
        ("\n", "no trees"),
    ],
)
def test_faults_in_brackets(write, content, message):
    with pytest.raises(InputError, match=message):
        list(read_brackets(write(content)))
