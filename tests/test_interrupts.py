"""Ctrl-C stops a kernel from inside. Each is given work that would outlast the signal by far."""

import random
import signal
import traceback
from collections.abc import Generator
from importlib import import_module

import numpy as np
import pytest
from fuzz.awkward import as_conllu, shaped

import treesay
from treesay.learn._kernels import Softmax
from treesay.lm._kernels import Exchange
from treesay.parse._charts import Cky, DmvChart, Eisner

RNG = np.random.default_rng(0)


def soon(kernel):
    """The kernel, with a signal due once it has run for a little."""

    def call(*arguments):
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.04)
        try:
            found = kernel(*arguments)
            return list(found) if isinstance(found, Generator) else found
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    return call


def is_stopped_inside(function, *arguments, **options):
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            function(*arguments, **options)
    finally:
        signal.signal(signal.SIGVTALRM, usual)
    # A kernel that did not listen would return first, and the signal be raised in Python.
    # Cython caches frames by line number alone, so it may name another file of the extension.
    return traceback.extract_tb(caught.tb)[-1].filename.endswith((".pxd", ".pxi"))


@pytest.fixture
def interrupt(monkeypatch):
    def interrupt(module, name):
        module = import_module(f"treesay.{module}")
        monkeypatch.setattr(module, name, soon(getattr(module, name)))

    return interrupt


@pytest.mark.parametrize(
    ("module", "kernel", "options"),
    [
        ("order.beam.train", "learn_sentence", {}),
        ("order.chart.best_first", "learn_best_first", {"search": "best-first"}),
        ("order.chart.shift_reduce", "learn_shift_reduce", {"partial": True}),
    ],
)
def test_training(interrupt, write, module, kernel, options):
    interrupt(module, kernel)
    path = write(as_conllu(shaped("star", 700, random.Random(0))))
    assert is_stopped_inside(treesay.train, path, epochs=1, **options)


@pytest.mark.parametrize("steps", [0, float("inf")], ids=["joining", "searching"])
def test_the_best_first_search(interrupt, toy_with, steps):
    model = toy_with(search="best-first").with_budget(steps=steps)
    interrupt("order.chart.best_first", "search_best_first")
    assert is_stopped_inside(model.realise, shaped("star", 2000, random.Random(0)))


def test_the_search_of_partial_trees(interrupt, toy_with):
    model = toy_with(partial=True)
    interrupt("order.chart.shift_reduce", "search_shift_reduce")
    assert is_stopped_inside(model.realise, shaped("bag", 1000, random.Random(0)))


def test_the_classifier_of_leaves(interrupt, toy_with):
    model = toy_with(method="order-first")
    interrupt("realiser.pipelines", "choose_leaves")
    chain = shaped("chain", 2000, random.Random(0), lambda n: ("lo", "DET", "_", "_", "det"))
    assert is_stopped_inside(model.realise, chain)


@pytest.mark.parametrize("step", ["parse", "learn"])
def test_the_supervised_parser(step):
    halves, tags = RNG.integers(0, 99, (101, 2, 20), np.uint64), np.zeros(101, np.int32)
    spans = np.array([[0, 1, 100]] * 2000, np.longlong)
    more = (np.zeros(101, np.longlong), 0, 1) if step == "learn" else ()
    kernel = getattr(Eisner(np.zeros(2000, np.float32)), step)
    assert is_stopped_inside(soon(kernel), halves, tags, spans, *more)


@pytest.mark.parametrize("step", ["parse", "expect"])
def test_the_unsupervised_parser(step):
    chart = DmvChart(
        np.ones((1, 3)), np.ones((1, 2, 3, 3)), np.ones((1, 2, 1, 3, 3, 3)), np.ones(80)
    )
    sentences = (
        np.zeros(80_000, np.int32),
        np.ones((80_000, 3)),
        np.arange(0, 80_001, 80, dtype="q"),
    )
    assert is_stopped_inside(soon(getattr(chart, step)), *sentences)


def test_the_constituency_parser():
    binary, unary = (
        np.indices([40] * 3, np.int32).reshape(3, -1).T.copy(),
        np.zeros((0, 2), np.int32),
    )
    scores = np.zeros(len(binary), np.float32)
    cky = Cky(binary, scores, unary, scores[:0], scores[:40])
    assert is_stopped_inside(soon(cky.parse), np.zeros((60, 40), np.float32), 0, 5)


def test_the_tagger_s_training():
    keys, zeros = np.ones((1, 50), np.uint32), np.zeros(1_000_000, np.int32)
    model = Softmax(np.zeros(2000, np.float32), 200)
    assert is_stopped_inside(soon(model.learn), keys, zeros, zeros, 0.1, 0, 0)


def test_the_induction_of_word_classes():
    firsts, seconds = RNG.integers(0, 20_000, (2, 20_000))
    exchange = Exchange(firsts, seconds, firsts * 0 + 1, np.arange(20_000, dtype=np.int32) % 500)
    assert is_stopped_inside(soon(exchange.sweep), 1)
