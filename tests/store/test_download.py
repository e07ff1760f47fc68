"""Downloads, from a server on loopback that each test sets up."""

import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from notation import rows
from toy_language import treebank

PATH = "/UD_Toy-Test/archive/refs/tags/r2.16.tar.gz"
NOTES = {"README.md": "# Toy\n\nLicense: CC BY 4.0\n", "LICENSE.txt": "Share alike.\n"}
TRAIN = treebank(5, 0)


def archive(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        for name, text in files.items():
            member = tarfile.TarInfo(f"UD_Toy-Test-r2.16/{name}")
            member.size = len(text.encode())
            tar.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


WHOLE = archive({**NOTES, "xx_test-ud-train.conllu": TRAIN, "xx_test-ud-dev.conllu": TRAIN})


@pytest.fixture
def download(run, tmp_path, monkeypatch):
    """Run the command against a server that gives these answers in turn: bodies or statuses."""
    answers = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = answers.pop(0) if self.path == PATH else 404
            if isinstance(answer, int):
                self.send_error(answer)
            else:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(answer)

        def log_message(self, *_):
            pass

    def download(*given, name="UD_Toy-Test"):
        answers[:] = given
        address = f"http://127.0.0.1:{server.server_port}"
        return run("download", name, "--server", address, "--cache", tmp_path)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("time.sleep", lambda _: None)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield download
        server.shutdown()


def test_a_new_language_is_two_commands(download, run, tmp_path, monkeypatch):
    result = download(WHOLE)
    assert result.stdout == f"{tmp_path / 'UD_Toy-Test-r2.16'}\n"
    assert "Licence: CC BY 4.0" in result.stderr
    monkeypatch.chdir(tmp_path)
    assert run(*result.stderr.partition("Next: treesay ")[2].split()).exit_code == 0
    assert (tmp_path / "xx_test.treesay").is_file()


def test_the_cache_answers_the_second_time(download):
    first, second = download(WHOLE), download(500, name="Toy-Test")
    assert (second.exit_code, second.stdout) == (0, first.stdout)


def test_every_part_of_a_split_train_file_is_kept_and_nothing_else(download, tmp_path):
    parts = {f"xx_test-ud-train-{part}.conllu": TRAIN for part in ("c", "a-1")}
    result = download(archive({**parts, "not-to-release/x.conllu": "", "../y.conllu": ""}))
    assert {path.name for path in tmp_path.rglob("*.conllu")} == set(parts)
    assert all(part in result.stderr for part in parts)
    assert "Licence: not stated" in result.stderr


@pytest.mark.parametrize(
    ("form", "note", "can_train"), [("_", "has no words", False), ("Owls", "have no lemma", True)]
)
def test_a_treebank_without_words_or_lemmas_says_so(download, form, note, can_train):
    result = download(archive({"xx_test-ud-train.conllu": rows(f"1 {form} _ NOUN _ _ 0 root")}))
    assert (result.exit_code, "treesay train" in result.stderr) == (0, can_train)
    assert note in result.stderr


def test_a_treebank_with_no_train_file_says_so(download):
    result = download(archive({**NOTES, "xx_test-ud-test.conllu": TRAIN}))
    assert "no train file" in result.stderr
    assert "xx_test-ud-test.conllu -o" in result.stderr


def test_a_broken_transfer_is_tried_again(download, tmp_path):
    assert download(WHOLE[:200], 503, WHOLE).exit_code == 0
    assert next(tmp_path.glob("*/*train.conllu")).read_text("utf-8") == TRAIN


@pytest.mark.parametrize(
    ("answers", "name", "fault"),
    [
        ([], "UD_Absent-Test", "no such treebank or release"),
        ([], "../etc", "not a treebank's name"),
        ([500] * 3, "UD_Toy-Test", "answered 500"),
        ([WHOLE[:-4]] * 3, "UD_Toy-Test", "cut off or damaged"),
        ([b"<html>Sign in</html>"] * 3, "UD_Toy-Test", "cut off or damaged"),
        ([archive(NOTES)], "UD_Toy-Test", "no CoNLL-U files"),
    ],
)
def test_a_failure_leaves_the_cache_empty(download, tmp_path, answers, name, fault):
    result = download(*answers, name=name)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert fault in result.stderr.splitlines()[-1]
