"""What is too large is refused, and a fault in one sentence or set costs no other."""

import gzip
import json
import re
import sys
from pathlib import Path

import pytest
from notation import rows
from samples import SAMPLES, read_leniently

import treesay
from treesay import InputError, TreeError
from treesay.formats import limits
from treesay.formats.candidates import openccg
from treesay.formats.candidates.reader import read_sets_leniently
from treesay.formats.resources.raw_text import read_text
from treesay.formats.text import jsonstream, lines, streams
from treesay.formats.trees import blocks

GOOD = {
    "conllu": rows("# sent_id = a", "1 _ owl NOUN _ _ 0 root"),
    "conll2009": "1\t_\towl\t_\tNN\t_\t_\t_\t0\t_\tROOT\t_\t_\t_\n\n",
    "2011": "sentId=1\nSROOT 1 0 owl CPOS=NN\n",
    "json": '{"lemma": "owl"}\n',
    "words": "owl\n",
    "jsonl": '{"candidates": ["owl"]}\n',
    "moses": "ID ||| owl ||| 0\nID ||| cat ||| 0\n",
    "plain": "owl\ncat\n\n",
    "pairs": "owl,cat\n",
    "openccg": "<seg><best>owl</best></seg>\n",
}
AROUND = {"pairs": ("good,bad\n", ""), "openccg": ("<nbest>\n", "</nbest>\n")}


def lenient(path, format):
    is_sets = format in ("jsonl", "moses", "plain", "pairs", "openccg")
    return list((read_sets_leniently if is_sets else read_leniently)(path, format))


def in_the_middle(format, word):
    """Three sentences or sets, of which the second has these bytes for its word."""
    parts = [GOOD[format].replace("ID", str(at)).encode() for at in range(3)]
    start, end = AROUND.get(format, ("", ""))
    parts[1] = parts[1].replace(b"owl", word)
    parts[0] = parts[0].replace(b"owl", "öwl".encode())  # So the file is known to be UTF-8.
    return start.encode() + b"".join(parts) + end.encode()


@pytest.fixture
def small(monkeypatch):
    """Limits that a test can reach quickly."""
    sizes = {"MAX_LINE": 200_000, "MAX_SENTENCE": 100_000, "MAX_SKIPPED": 600_000}
    sizes |= {"MAX_GAP": 200_000, "FREE_EXPANSION": 200_000}
    for module in (jsonstream, lines, openccg, blocks, streams):
        for name in sizes.keys() & vars(module).keys():
            monkeypatch.setattr(module, name, sizes[name])


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize("format", GOOD)
@pytest.mark.parametrize(
    ("word", "fault"),
    [(b"o\xffl", "not UTF-8"), (b"o\0l", "zero byte"), (b"o" * 60_000, "limit")],
    ids=["byte", "zero", "word"],
)
def test_a_fault_costs_only_its_own_sentence(write, format, word, fault):
    path = write(data := in_the_middle(format, word))
    first, error, last = lenient(path, format)
    assert [isinstance(item, TreeError) for item in (first, error, last)] == [False, True, False]
    assert fault in error.fault
    assert error.place == f"{path}:{len(data[: data.index(word) + 1].splitlines())}"


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize("format", sorted(set(GOOD) - {"openccg"}))
def test_an_overlong_line_costs_only_its_own_sentence(write, format):
    found = lenient(write(in_the_middle(format, b"o" * 400_000)), format)
    assert [isinstance(item, TreeError) for item in found] == [False, True, False]
    assert "the line is longer than the limit" in found[1].fault


@pytest.mark.parametrize(
    "line",
    ['{"lemma": "b"', '{"lemma": "b"}}', '{"lemma": "b"} x', "[1, 2]", "null", '"b', "}", "{]"],
)
def test_a_bad_json_line_is_one_error(write, line):
    found = lenient(write(f"{GOOD['json']}{line}\n{GOOD['json']}"), None)
    assert [isinstance(item, TreeError) for item in found] == [False, True, False]


@pytest.mark.parametrize(
    "text",
    [
        'nonsense\n{"candidates": []}\n',
        '  {"candidates": [\n  {"candidates": []}\n',
        '{\n "candidates": []\n{\n "candidates": []\n}\n',
    ],
)
def test_a_broken_first_object_leaves_the_next_whole(write, text):
    found = read_sets_leniently(write(text))
    assert [isinstance(item, TreeError) for item in found] == [True, False]


def test_a_bad_item_of_an_array_is_one_error(write):
    text = '[{"lemma": "a"}, null,\n {"lemma" 1,\n  "upos": "X"},\n "}", {"lemma": "b"}]'
    with pytest.raises(InputError, match=":1: this is not valid JSON"):
        lenient(write(text.replace("\n", "")), None)  # On one line, its end cannot be found.
    found = lenient(write(text), None)
    assert [isinstance(item, TreeError) for item in found] == [False, True, True, True, False]


def test_realise_says_where_each_skipped_sentence_was(run):
    result = run("realise", "--skip-invalid", input=in_the_middle("conllu", b"o\xffl"))
    assert (result.exit_code, result.stdout.lower()) == (0, "öwl\n\nowl\n")
    assert re.match(r"<stdin>:5: byte 0xff .* sentence 2\nskipped 1 of 3 sentences", result.stderr)


def test_rank_skips_invalid_sets_if_asked(run):
    text = GOOD["jsonl"] + '{"candidates": [1]}\n{"candidates": []}\n' + GOOD["jsonl"]
    stopped, result = run("rank", input=text), run("rank", "--skip-invalid", input=text)
    assert (stopped.exit_code, stopped.stdout) == (1, "owl\n")
    assert stopped.stderr.endswith("(or --skip-invalid)\n")
    assert (result.exit_code, result.stdout) == (0, "owl\n\n\nowl\n")
    assert re.fullmatch(
        r"<stdin>:2: .*; skipped set 2\nnote: .*\nskipped 1 of 4 sets\n", result.stderr
    )
    printed = run("rank", "--skip-invalid", "--output", "jsonl", input=text).stdout.splitlines()
    assert ["skipped" in json.loads(line) for line in printed] == [False, True, False, False]


def chain(format, size):
    if format == "json":
        return '{"lemma": "a", "children": [' * size + "]}" * size + "\n"
    if format == "2011":
        return "sentId=1\n" + "".join(f"P {i + 1} {i} a CPOS=DT\n" for i in range(size))
    if format == "words":
        return "a " * size + "\n"
    return rows(*(f"{i + 1} _ a X _ _ {i} dep" for i in range(size)))


@pytest.mark.parametrize("format", ["conllu", "json", "2011", "words"])
@pytest.mark.parametrize("size", [2001, 30_000])
def test_the_longest_chain_is_read_and_a_longer_one_skipped(write, format, size):
    tree, error, last = lenient(write("".join(chain(format, n) for n in (2000, size, 1))), format)
    assert (len(tree.words), len(last.words)) == (2000, 1)
    assert tree.parents[-1] == (None if format == "words" else 1998)
    assert "limit" in error.fault


def test_deep_json_may_be_spread_over_lines_in_an_array(write, monkeypatch):
    monkeypatch.delattr(sys, "setrecursionlimit")
    limit, deep = sys.getrecursionlimit(), chain("json", 2000).replace("[", "[\n")
    assert [len(tree.words) for tree in treesay.read(write(f"[{deep}, {deep}]"))] == [2000, 2000]
    assert sys.getrecursionlimit() == limit


def test_the_limit_on_nesting_is_exact(write):
    sets = [f'{{"candidates": [], "more": {"[" * n}{"]" * n}}}\n' for n in (4099, 4100)]
    deepest, error = lenient(write("".join(sets)), "jsonl")
    assert deepest.texts == []
    assert "limit of 4,100 levels" in error.fault


def test_an_array_on_one_line_may_have_more_values_than_one_object(write, monkeypatch):
    monkeypatch.setattr(jsonstream, "MAX_COMMAS", 100)
    sets = [{"id": 1234, "candidates": ["ab" * 200 + ", " + "ab" * 200]} for _ in range(2000)]
    found = treesay.read_sets(write(json.dumps(sets)))
    assert [{"id": s.id, "candidates": s.texts} for s in found] == sets


@pytest.mark.parametrize(
    "inner", ['{"lemma" "b"}', '{"lemma": "b",}', "{1: 2}", '{"lemma": "b"]', '{"a": 1, "a": 2}']
)
def test_faults_deep_in_json_are_found(write, inner):
    text = '{"lemma": "a", "children": [' * 1000 + inner + "]}" * 1000
    with pytest.raises(TreeError, match=r"not valid JSON|twice"):
        list(treesay.read(write(text)))


@pytest.mark.parametrize("key", ["id", "text", "lemma", "feats", "children", "lin", "pin"])
def test_a_deep_value_where_none_belongs_is_refused(write, key):
    with pytest.raises(TreeError, match=":1: "):
        list(treesay.read(write(f'{{"upos": "X", "{key}": {"[" * 3000}{"]" * 3000}}}')))


@pytest.mark.parametrize("format", ["jsonl", "moses", "plain", "openccg"])
def test_the_largest_set_is_read_and_a_larger_one_skipped(write, format):
    def one(size):
        return {
            "jsonl": json.dumps({"candidates": ["a"] * size}) + "\n",
            "moses": f"{size} ||| a\n" * size,
            "plain": "a\n" * size + "\n",
            "openccg": f"<nbest><seg>{'<next>a</next>' * size}</seg></nbest>\n",
        }[format]

    largest, error, last = lenient(write("".join(map(one, (20_000, 20_005, 1)))), format)
    assert (len(largest.texts), len(last.texts)) == (20_000, 1)
    assert "limit of 20,000" in error.fault


@pytest.mark.usefixtures("small")
@pytest.mark.parametrize(
    ("format", "start", "repeated", "fault"),
    [
        (None, "", "\n", "white space goes on"),
        (None, "", "\r", "white space goes on"),
        (None, "", "\0", "zero bytes"),
        (None, "", "a", "the line goes on"),
        (None, "", "# a\n\n", "a run of comments goes on"),
        (None, "", "1\t_\ta\tX\t_\t_\t0\troot\t_\t_\n", "the sentence goes on"),
        (None, "[{", '"a": 1,\n', "the JSON object goes on"),
        (None, "[", '{"lemma": "a"},', "the line goes on"),
        ("2011", "sentId=1\n", "P 1 0 a\n", "being skipped goes on"),
        ("plain", "", "a\n", "being skipped goes on"),
        ("openccg", "<nbest><seg>", "<next>a</next>\n", "XML goes on"),
        ("openccg", "<nbest>", "<a>\n", "nested more deeply"),
    ],
)
def test_a_bomb_is_refused_even_by_a_lenient_reader(write, format, start, repeated, fault):
    path = write(gzip.compress((start + repeated * (1_000_000 // len(repeated))).encode()))
    with pytest.raises(InputError, match=fault):
        lenient(path, format)


@pytest.mark.usefixtures("small")
def test_only_what_is_kept_has_a_limit_on_its_expansion(write):
    path = write(gzip.compress((f"# {'a' * 2000}\n" + GOOD["conllu"]).encode() * 1000))
    assert len(lenient(path, None)) == 1000
    with pytest.raises(InputError, match="expands past the limit"):
        list(read_text(path))


@pytest.mark.parametrize("entity", ['"ha ha"', 'SYSTEM "other.txt"'])
def test_xml_entities_are_not_expanded(write, entity):
    text = f"<!DOCTYPE nbest [<!ENTITY a {entity}>]><nbest><seg><best>&a;</best></seg></nbest>"
    with pytest.raises(InputError, match=":1: the XML has entities"):
        SAMPLES["openccg"].read(write(text))


def test_json_with_too_many_values_is_not_decoded(write):
    with pytest.raises(TreeError, match="more values than the limit"):
        SAMPLES["sets"].read(write('{"candidates": [' + "1," * 4_000_001 + "1]}"))


def test_a_pile_of_accents_is_not_composed(write):
    with pytest.raises(InputError, match="hundreds of accents"):
        list(read_text(write("a" + "\u0301\u0323" * 2000)))


def test_the_docs_state_each_limit():
    page = (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8")
    table = page.partition("## Limits")[2].partition("\n## ")[0]
    figures = [value for name, value in vars(limits).items() if name.startswith(("MAX_", "FREE_"))]
    assert [figure for figure in figures if f" {figure:,}" not in table] == []
