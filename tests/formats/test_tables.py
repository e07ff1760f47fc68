"""Lexicons, own forms, pair tables and the other small inputs, as people write them."""

import pytest
from samples import ARPA, SAMPLES, TREEBANK, XML, sets, trees

import treesay
from treesay import InputError, TreesayWarning

PAIRS = [(["Hoot owls.", "Owls hoot."], "Owls hoot.")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("unimorph", "My verbs, v2\n\nLemma\tForm\tTags\ncafé\tcafés\tn;pl\ngo\twent\tpst; v\n"),
        ("unimorph", 'FORM;LEMMA;FEATURES\ncafés;café;"N;PL"\n;;\nwent;go;"V;PST"\n'),
        ("unimorph", "café;cafés;N;PL\ngo;went;V;PST\n"),
        ("unimorph", 'café,cafés,N;PL\n"go"\t"went"\t"V;PST"\n'),
        ("forms", "Mine\nForm;Lemma;UPOS;Feats\ncafés;café;noun;number=plur\ngo;go;Verb;_\n"),
        ("forms", "café,NOUN,Number=Plur,cafés\ngo VERB _ go\n"),
        ("rules", "root -> Verb\t# The top.\nverb -> noun, adv\nLeaf -> ADV\n"),
        ("brackets", "(top (s (np (nns Cafés)) (vp (vbd shut) (-none- *))))\n(np (nns Owls))"),
        ("arpa", "By hand\n" + ARPA.replace("data", "DATA").replace("\n-", "\n  -")),
        ("openccg", XML.replace("seg", "SEG").replace("best", "Best").replace("UTF-8", "UTF-16")),
        (
            "sets",
            2 * SAMPLES["sets"].text.split("\n")[0].replace("text", "TEXT").replace("cand", "Cand"),
        ),
    ],
)
def test_titles_separators_and_letter_case(write, name, text):
    assert SAMPLES[name].read(write(text)) == SAMPLES[name].read(write(SAMPLES[name].text))


@pytest.mark.parametrize(
    "text",
    [
        "My pairs, May\n\nPREFERRED;Dispreferred\nOwls hoot.;Hoot owls.\n",
        "sep=;\nbetter;worse\nOwls hoot.;Hoot owls.\n",
        "dispreferred  preferred\nHoot owls.    Owls hoot.\n",
        "good\tbad\tnote\nOwls hoot.\tHoot owls.\t\n",
    ],
)
def test_pairs_are_told_by_their_header_under_any_name(write, text):
    assert sets(write(text)) == PAIRS


def test_half_a_header_is_no_pair(write):
    with pytest.raises(InputError, match="unclear which columns"):
        sets(write("id,bad\n1,Hoot owls.\n", "pairs.csv"))


def test_each_header_of_joined_tables_gives_its_own_order(write):
    text = "good,bad\nOwls hoot.,Hoot owls.\n\ufeffbad;good\nHoot owls.;Owls hoot.\n"
    assert sets(write(text)) == 2 * PAIRS


@pytest.mark.filterwarnings("ignore::treesay.TreesayWarning")
@pytest.mark.parametrize(
    ("text", "preferred"),
    [
        ("preferred,dispreferred,first,second\nA b.,B a.,good,bad\nC d.,D c.,bad,good\n", "AC"),
        ("preferred,dispreferred\nA b.,B a.\nWorse.,Better.\nC d.,D c.\n", "AWC"),
        ("A b.,B a.\nbad,good\nC d.,D c.\n", "AbC"),
        ("Worse.,Better.\nC d.,D c.\n", "WC"),
        ("good,bad\nA b.,B a.\ngood,bad\nC d.,D c.\n", "AC"),
        ("Saved,today\ndispreferred,preferred\nB a.,A b.\n", "A"),
    ],
)
def test_a_header_is_looked_for_only_at_the_top(write, text, preferred):
    assert "".join(best[0] for _, best in sets(write(text, "pairs.csv"))) == preferred


def test_a_later_row_that_could_be_a_header_gets_a_note(write):
    with pytest.warns(TreesayWarning, match=":3: this row is read as a pair"):
        assert len(sets(write("good,bad\na,b\nbad,good\n"))) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["Good, bad, or ugly.", "Or good, ugly, bad."],
        ["{name} has arrived.", "Arrived has {name}."],
        ["It is, they say, fine", "good,bad,ugly", "bad,good,ugly"],
    ],
)
def test_sentences_are_not_taken_for_another_format(write, lines):
    assert sets(write("\n".join(lines))) == [(lines, None)]


@pytest.mark.parametrize(
    ("read", "text", "format"),
    [
        (sets, "good, bad, or ugly\nbad, good, or ugly\n", "plain"),
        (sets, '{"owl"} he said\n', "plain"),
        (sets, "a ||| b\nb a\n", "plain"),
        (sets, "0 || a b || 1\n0 || b a || 2\n", "plain"),
        (sets, "0 ;;; a b ;;; 1\n", "plain"),
        (sets, "<!-- an owl\n", "plain"),
        (trees, "[laughs] owl the\n", "words"),
        (trees, "sentId=1 owl the\n", "words"),
    ],
)
def test_an_error_from_a_guessed_format_names_the_option(write, read, text, format):
    with pytest.raises(InputError, match="--format plain" if read is sets else "--format"):
        read(write(text))
    assert list((treesay.read_sets if read is sets else treesay.read)(write(text), format))


def test_extra_blank_lines_make_no_empty_sets(write):
    with pytest.warns(TreesayWarning, match=":4: extra blank lines are ignored"):
        found = sets(write("Bad.\nGood, bad.\n\n\n\nc\n\n\n"))
    assert found == [(["Bad.", "Good, bad."], None), (["c"], None)]


def test_a_lemma_of_2011_may_have_spaces_between_tabs(write):
    [(_, words, _)] = SAMPLES["2011"].read(write("sentId=1\nSROOT\t1\t0\tNew York\tCPOS=NNP\n"))
    assert (words[0].lemma, words[0].xpos) == ("New York", "NNP")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("unimorph", "give up gave up V;PST\n", ":1: expected a lemma, a form and tags"),
        ("unimorph", "My English verbs\ngo\twent\tV;PST\n", ":1: expected a lemma"),
        ("forms", "ice cream NOUN _ ice cream\n", ":1: expected a lemma, UPOS"),
        ("forms", "owl\tNOUN\tPlur\towls\n", ":1: 'Plur' is not a list of features"),
        ("pairs", "preferred dispreferred\nOwls hoot. Hoot owls.\n", ":2: spaces separate"),
        ("pairs", "good,bad\na,b\nOwls hoot.\n", ":3: one of the two sentences is missing"),
        ("unimorph", "go\twent\tV;PST\nform\tlemma\ttags\n", ":2: this is a header"),
        ("unimorph", "V;PST\twent\tgo\n", ":1: expected a lemma.* in a header"),
        ("conllu", TREEBANK.replace("5\t.", "#REF!\t."), ":9: '#REF!' is not a word id"),
        ("conll2009", SAMPLES["conll2009"].text.replace("The", "T\the"), ":1: expected CoNLL-2009"),
        ("references", "Saved today\n" + TREEBANK, ":1: expected 10"),
        ("gold", SAMPLES["conllx"].text.replace("\t2\t", "\tx\t", 1), "--format if .* not conllx"),
        ("tagged", SAMPLES["2011"].text, "no order or forms; give CoNLL-U"),
        ("text", TREEBANK, ":1: this is a treebank"),
        ("plain", "1 Owls owl NOUN _ _ 0 root _ _\n", ":1: this is a treebank"),
        ("sets", '{"candidates": ["a"], "Candidates": []}', ":1: an object gives a key twice"),
    ],
)
def test_what_is_unclear_is_refused(write, name, text, message):
    with pytest.raises(InputError, match=message):
        SAMPLES[name].read(write(text))
