from functools import cache

import pytest
import small_french
from click.testing import CliRunner
from hypothesis import settings
from toy_language import treebank

import treesay
from treesay import cli
from treesay.core.settings import Settings
from treesay.training import Monitor
from treesay.training.data import read_data
from treesay.training.trainer import SharedComponents, fit

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def english():
    return treesay.load("en")


@pytest.fixture(scope="session")
def toy_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    for name, size, seed in [("train", 400, 1), ("dev", 100, 2), ("tiny", 30, 3)]:
        (folder / f"{name}.conllu").write_text(treebank(size, seed), "utf-8")
    return folder


@pytest.fixture(scope="session")
def toy(toy_folder):
    realiser = treesay.train(toy_folder / "train.conllu", epochs=4)
    realiser.save(toy_folder / "toy.treesay")
    return realiser


@pytest.fixture(scope="session")
def toy_with(toy_folder):
    """The toy language's model under any settings. Its forms are learned once."""
    ground = SharedComponents(read_data(toy_folder / "train.conllu"), 0, Monitor())

    trained = cache(lambda settings: treesay.Realiser(fit(ground, settings, Monitor())))
    return lambda **settings: trained(Settings(3, **settings))


@pytest.fixture(scope="session")
def french_path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("french")
    (folder / "train.conllu").write_text(small_french.treebank(), "utf-8")
    treesay.train(folder / "train.conllu").save(folder / "fr.treesay")
    return folder / "fr.treesay"


@pytest.fixture
def toy_path(toy, toy_folder):
    return toy_folder / "toy.treesay"


@pytest.fixture
def run():
    """Run the command in this process. An uncaught exception fails the test."""

    def run(*arguments, input=None):
        arguments = [str(argument) for argument in arguments]
        return CliRunner().invoke(cli.treesay, arguments, input=input, catch_exceptions=False)

    return run


@pytest.fixture
def write(tmp_path):
    def write(content, name="input.conllu"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
