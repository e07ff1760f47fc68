"""The bundled model of partial trees."""

import json

from notation import rows


def test_the_paper_s_bag_of_lemmas(run):
    said = run("realise", "--words", "John honest nice and a friend be").stdout.lower().split()
    assert said[:2] == ["john", "is"]
    assert " ".join(said[2:]) in ("a nice and honest friend", "an honest and nice friend")


def test_a_word_that_is_already_inflected_stays_so(run):
    said = run("realise", "--words", "children the were here .", "--output", "tokens").stdout
    assert sorted(said.lower().split()) == [".", "children", "here", "the", "were"]


def test_bags_from_a_file_stay_lined_up(run, write):
    path = write("you thank\n\n. know I not do\n\n", "bags.txt")
    result = run("realise", path, "--format", "words", "--skip-invalid", "--output", "jsonl")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [len(line["candidates"]) for line in lines] == [1, 0, 1]
    assert lines[0]["candidates"][0]["text"] == "Thank you"
    assert f"{path}:2: there are no words" in result.stderr


def test_conllu_output_has_the_completed_tree(run):
    given = rows("1 _ dog NOUN _ Number=Plur", "2 _ bark _ _ _ 0 root", "3 _ the _ _ _ 1")
    result = run("realise", "-m", "en-words", "--output", "conllu", input=given)
    cells = [line.split("\t") for line in result.stdout.splitlines() if line[:1].isdigit()]
    by_lemma = {row[2]: row for row in cells}
    assert [by_lemma["the"][i] for i in (3, 6, 7)] == ["DET", by_lemma["dog"][0], "det"]
    assert (by_lemma["dog"][1], by_lemma["dog"][6]) == ("dogs", by_lemma["bark"][0])
