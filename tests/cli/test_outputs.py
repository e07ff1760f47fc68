"""No command overwrites what it reads, and outputs behave as the shell's do."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import pytest
from notation import rows
from ranking_data import json_lines, scrambled_sets
from toy_language import treebank

import treesay
from treesay import cli
from treesay.cli._outputs import OUTPUT
from treesay.store import registry

OWL = rows("1 _ owl NOUN _ Number=Plur 0 root")
FROZEN = Path(__file__).parents[1] / "frozen" / "1"
PARSER = "train-parser trees --iterations 1"
RANKER = "train-ranker sets --folds 2 --features lm"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("owl").write_text(OWL)
    Path("trees").write_text(treebank(4, 1), "utf-8")
    Path("sets").write_text(json_lines(scrambled_sets(12, 1)), "utf-8")
    Path("old").write_text("the good file")
    return tmp_path


def shell(line):
    line = line.replace("treesay", f"{shlex.quote(sys.executable)} -m treesay")
    return subprocess.run(["sh", "-c", line], capture_output=True, text=True, timeout=120)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("alias", ["old", "sub/../old", "symbolic", "hard"])
@pytest.mark.parametrize(
    "command",
    [
        "realise old -o {}",
        "realise owl {} -o old",
        "realise owl -m old -o {}",
        "realise owl -m model --forms old -o {}",
        "realise owl -m model --ranker old -o {}",
        "explain owl old --svg {}",
        "explain owl -m {} --svg old",
        "train old -o {}",
        "train trees --dev old -o {}",
        "train trees --lexicon old -o {}",
        "train trees --text {} -o old",
        PARSER + " --rules old -o {}",
        RANKER + " --arpa old -o {}",
        RANKER + " --brackets old -o {}",
    ],
)
def test_an_input_is_never_overwritten(run, command, alias):
    shutil.copy(FROZEN / "beam.treesay", "model")
    Path("sub").mkdir()
    Path("symbolic").symlink_to("old")
    Path("hard").hardlink_to("old")
    before = contents()
    result = run(*command.format(alias).split())
    assert (result.exit_code, result.stdout, contents()) == (1, "", before)
    assert "which the command reads" in result.stderr


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("a-2.svg", "explain owl a-2.svg --svg a.svg"),
        ("a-12.svg", "explain trees --forms a-12.svg --svg a.svg"),
        ("m.checkpoint", "train trees --text m.checkpoint -o m"),
        ("tables.md", "reproduce-song trees tables.md -o . --search beam"),
    ],
)
def test_nor_is_one_with_a_name_that_the_command_makes_up(run, name, command):
    shutil.copy("trees", name)
    before = contents()
    assert "which the command reads" in run(*command.split()).stderr
    assert contents() == before


def test_nor_is_a_bundled_model(run, folder, monkeypatch):
    monkeypatch.setattr(registry, "_FOLDER", folder)
    for name in ("en.treesay", "en-words.treesay"):
        shutil.copy(FROZEN / "partial.treesay", name)
    before = contents()
    assert "command reads" in run("realise", "owl", "-o", "en.treesay").stderr
    assert "command reads" in run("realise", "--words", "owl", "-o", "en-words.treesay").stderr
    assert contents() == before


@pytest.mark.parametrize("line", ["-o owl < owl", "/dev/stdin -o owl < owl", "owl >> owl"])
def test_nor_is_a_redirected_file(line):
    done = shell(f"treesay realise {line}")
    assert (done.returncode, Path("owl").read_text()) == (1, OWL)
    assert "which the command reads" in done.stderr


def test_a_name_that_is_no_file_may_be_the_output_s_too(run):
    Path("en").write_text("an earlier result")
    assert run("realise", "owl", "-m", "en", "-o", "en").exit_code == 0
    assert Path("en").read_text() == "Owls\n"


def test_every_option_that_writes_a_file_is_declared_as_such():
    context = click.Context(cli.treesay)
    for name in cli.treesay.list_commands(context):
        for option in cli.treesay.get_command(context, name).params:
            if {"-o", "--svg"} & set(option.opts):
                assert option.type is OUTPUT or not option.type.file_okay, name


@pytest.mark.parametrize("command", ["realise owl -o", "explain owl --svg", PARSER + " -o"])
def test_a_link_is_written_through_and_the_mode_is_kept(run, command):
    Path("old").chmod(0o640)
    Path("link").symlink_to("old")
    Path("dangling").symlink_to("new")
    assert [run(*command.split(), link).exit_code for link in ("link", "dangling")] == [0, 0]
    assert Path("link").is_symlink()
    assert Path("old").read_bytes() == Path("new").read_bytes() != b"the good file"
    assert Path("old").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "command",
    ["realise owl -o", "explain owl --svg", "train trees --epochs 1 -o", PARSER + " -o"],
)
def test_a_dash_a_pipe_and_the_null_device_are_written_to(run, command):
    run(*command.split(), "plain")
    expected, before = Path("plain").read_bytes(), contents()
    assert run(*command.split(), "-").stdout_bytes == expected
    os.mkfifo("pipe")
    with ThreadPoolExecutor() as pool:
        received = pool.submit(Path("pipe").read_bytes)
        assert run(*command.split(), "pipe").exit_code == 0
        assert received.result() == expected
    assert run(*command.split(), os.devnull).exit_code == 0
    assert (Path("pipe").is_fifo(), Path(os.devnull).is_char_device()) == (True, True)
    assert contents() == before


def test_an_open_descriptor_keeps_what_it_has():
    shell("(echo a; treesay realise owl -o /dev/stdout; echo z) > log")
    shell("treesay realise owl -o /dev/fd/3 3>> log")
    assert Path("log").read_text() == "a\nOwls\nz\nOwls\n"


@pytest.mark.parametrize(
    "command", ["realise x -o", "explain x --svg", "train x -o", RANKER + " -o"]
)
def test_a_missing_folder_is_named_before_anything_is_read(run, command, folder):
    assert run(*command.split(), "absent/out").stderr == (
        f"absent/out: there is no folder {folder / 'absent'}; make it, or choose another\n"
    )
    assert "names a folder" in run(*command.split(), "absent/").stderr


def test_saving_names_a_missing_folder():
    with pytest.raises(treesay.ModelError, match=r"there is no folder .*absent"):
        treesay.load(FROZEN / "beam.treesay").save("absent/model")


@pytest.mark.parametrize(
    ("line", "status", "stdout", "stderr"),
    [
        ("realise <&-", 1, "", "<stdin>: "),
        ("rank <&-", 1, "", "<stdin>: "),
        ("realise owl >&-", 1, "", "<stdout>: it is closed"),
        ("info >&-", 1, "", "<stdout>: it is closed"),
        ("--version >&-", 1, "", "<stdout>: it is closed"),
        ("realise owl -o out <&- >&- 2>&- && cat out", 0, "Owls\n", ""),
        ("realise owl absent 2>&-", 1, "Owls\n", ""),
    ],
)
def test_a_closed_stream(line, status, stdout, stderr):
    done = shell(f"treesay {line}")
    assert (done.returncode, done.stdout) == (status, stdout)
    assert done.stderr.startswith(stderr)
    assert done.stderr.count("\n") == bool(stderr)


RED, CSI = "\x1b[31m", "\x9b31m"


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("evaluate - --errors", rows(f"1 {RED}red{CSI} {RED}owl{CSI} NOUN _ _ 0 root")),
        ("explain", rows(f"1 _ {RED}owl{CSI} NOUN _ _ 0 root")),
        ("explain --svg -", rows(f"1 _ {RED}owl{CSI} NOUN _ _ 0 root")),
        ("realise", rows(f"1 _ owl {RED}NOUN{CSI} _ _ 0 root")),
        (f"realise {RED}absent{CSI}", ""),
        (f"realise --steps 3 -m {RED}model{CSI}", ""),
        (f"realise --skip-invalid {RED}bad{CSI}", ""),
        (f"inflect owl {RED}NOUN{CSI}", ""),
        ("rank --explain", json.dumps({"candidates": [f"an {RED}owl{CSI}", f"owl{RED} an"]})),
        ("rank", json.dumps({"id": f"{RED}set{CSI}", "candidates": []})),
    ],
)
def test_control_codes_are_shown_as_text(run, command, text):
    shutil.copy(FROZEN / "beam.treesay", f"{RED}model{CSI}")
    Path(f"{RED}bad{CSI}").write_text(rows("1 _ owl NOUN _ _ 7 root"))
    output = run(*command.split(), input=text).output
    assert not {"\x1b", "\x9b"} & set(output)
    assert r"\x1b[31m" in output
    assert r"\x9b31m" in output


def test_control_codes_survive_in_results_and_in_json(run):
    assert run("inflect", f"{RED}owl", "NOUN").stdout == f"{RED}owl\n"
    gold = rows(f"1 red {RED}owl{CSI} NOUN _ _ 0 root")
    output = run("evaluate", "-", "--errors", "--json", input=gold).stdout
    assert output.isascii()
    assert json.loads(output)["wrong_forms"][0]["lemma"] == f"{RED}owl{CSI}"
