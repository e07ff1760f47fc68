import os

import numpy as np
import pytest

import treesay
from treesay import ModelError
from treesay.store import modelfile


def test_a_saved_model_gives_the_same_sentences(toy, toy_path, toy_folder):
    trees = list(treesay.read(toy_folder / "dev.conllu"))
    assert list(treesay.load(toy_path).realise_many(trees)) == list(toy.realise_many(trees))


def test_arrays_keep_their_shape_and_type(tmp_path):
    array = np.arange(6, dtype=np.float16).reshape(2, 3).T
    modelfile.write(tmp_path / "m", {"a": [array, "é"], "none": np.zeros((0, 4), np.uint32)})
    state = modelfile.read(tmp_path / "m")
    np.testing.assert_array_equal(state["a"][0], array, strict=True)
    assert (state["a"][1], state["none"].shape) == ("é", (0, 4))


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda data: b"", "cut off"),
        (lambda data: data[:20], "cut off"),
        (lambda data: data[:-1], "cut off"),
        (lambda data: data + b"x", "checksum"),
        (lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:], "checksum"),
        (lambda data: b"PK\x03\x04" + data, "not a treesay model"),
        (lambda data: data[:12] + b"\x63" + data[13:], "format 99.*upgrade treesay"),
        (lambda data: data[:12] + b"\x00" + data[13:], "format 0.*train it again"),
    ],
)
def test_a_damaged_file_is_told_apart(toy_path, write, damage, fault):
    with pytest.raises(ModelError, match=fault):
        treesay.load(write(damage(toy_path.read_bytes())))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda state: state["metadata"].update(feature_scheme=0), "feature scheme 0"),
        (lambda state: state["metadata"].update(kind="ranker"), "this is a ranker"),
        (lambda state: state.pop("order"), "malformed"),
        (lambda state: state["order"]["arcs"].update(templates=["dep.colour"]), "dep.colour"),
        (lambda state: state["order"]["arcs"].update(keys=np.ones(1, np.uint32)), "do not match"),
        (
            lambda state: state["order"]["networks"][0]["to_first"]["weights"].update(
                codes=np.zeros((1, 4), np.int8)
            ),
            "1 by 4",
        ),
    ],
)
def test_contents_are_checked_before_a_kernel_sees_them(toy_path, tmp_path, change, fault):
    state = modelfile.read(toy_path)
    change(state)
    modelfile.write(tmp_path / "m", state)
    with pytest.raises(ModelError, match=fault):
        treesay.load(tmp_path / "m")


def test_a_failed_save_leaves_the_old_file_and_nothing_else(toy, write, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = write("the old model")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(ModelError, match="No space left"):
        toy.save(path)
    assert path.read_text() == "the old model"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("dtype", ["i1", "u2", "u4", "f2"])
@pytest.mark.parametrize("shape", [(0,), (0, 3), (1,), (1000,), (50, 3, 2)])
def test_compressed_arrays_come_back(tmp_path, dtype, shape):
    array = (np.arange(np.prod(shape)) % 100).reshape(shape).astype(dtype)
    modelfile.write(tmp_path / "m", {"first": array, "second": array[::-1]}, compress=True)
    state = modelfile.read(tmp_path / "m")
    np.testing.assert_array_equal(state["first"], array, strict=True)
    np.testing.assert_array_equal(state["second"], array[::-1], strict=True)
