"""Models in other processes and threads."""

import multiprocessing
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import treesay
from treesay import ModelError

SENTENCES = ["Owl the sings.", "The owl sings."]


@pytest.fixture(scope="module")
def trees(toy_folder):
    return list(treesay.read(toy_folder / "tiny.conllu"))


def copied(model):
    return pickle.loads(pickle.dumps(model))


def test_a_loaded_model_is_pickled_small_and_opened_once(english, toy_path):
    for model in (english, treesay.load(toy_path), treesay.load_ranker()):
        assert len(pickle.dumps(model)) < 1000
        assert copied(model) is copied(model)
        assert copied(model).metadata == model.metadata


def test_a_bundled_model_is_pickled_without_this_installation_s_path(english):
    assert b"models" not in pickle.dumps(english) + pickle.dumps(treesay.load_ranker())


def test_a_fresh_process_gives_the_same_results(toy_path, trees, tmp_path, monkeypatch):
    monkeypatch.chdir(toy_path.parent)
    model, ranker = treesay.load(toy_path.name), treesay.load_ranker()
    monkeypatch.chdir(tmp_path)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        found = pool.map(model.realise, trees)
        assert pool.apply(ranker.rank, [SENTENCES]) == ranker.rank(SENTENCES)
    assert found == list(model.realise_many(trees))
    assert found[0].order == model.realise(trees[0]).order


def test_own_forms_go_with_it(english):
    own = english.with_forms({("owl", "NOUN", "Number=Plur"): "owlen"})
    assert len(pickle.dumps(own)) < 1000
    assert copied(own).inflect("owl", "NOUN", Number="Plur") == "owlen"
    assert copied(english).inflect("owl", "NOUN", Number="Plur") == "owls"


def test_a_budget_goes_with_it(toy_with, tmp_path):
    trained = toy_with(search="best-first")
    trained.save(tmp_path / "model")
    for model in (trained, treesay.load(tmp_path / "model")):
        assert copied(model.with_budget(steps=7)).budget.steps == 7
        assert copied(model).budget == trained.budget


def test_a_model_with_no_file_is_pickled_whole(toy, toy_path, trees, tmp_path):
    path = shutil.copy(toy_path, tmp_path / "model")
    orphan = treesay.load(path)
    path.unlink()
    for model in (toy, orphan):
        assert list(copied(model).realise_many(trees)) == list(toy.realise_many(trees))


@pytest.mark.parametrize("fault", ["cannot open", "not the model that was pickled"])
def test_a_file_that_went_or_changed_is_an_error_on_use(toy, toy_path, trees, tmp_path, fault):
    path = shutil.copy(toy_path, tmp_path / "model")
    pickled = pickle.dumps(treesay.load(path))
    path.unlink()
    if fault != "cannot open":
        toy.with_forms({("a", "NOUN", "_"): "b"}).save(path)
    model = pickle.loads(pickled)
    with pytest.raises(ModelError, match=f"{fault}.*put the same file"):
        model.realise(trees[0])


def test_threads_share_a_model_whose_caches_are_empty(toy_folder, toy, toy_path):
    many = list(treesay.read(toy_folder / "train.conllu"))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(treesay.load(toy_path).realise, many)) == list(toy.realise_many(many))
