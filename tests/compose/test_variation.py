"""Choices under a seed."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from treesay.compose import Variation, clause
from treesay.core.errors import TreeError

VERBS = "beat", "defeat", "overcome"


def test_other_processes_choose_alike():
    choices = "[Variation(seed).choose(*'abcdef', clause('we', 'go'), None) for seed in range(20)]"
    program = f"from treesay.compose import *; print({choices})"
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed == f"{eval(choices)}\n"


def test_seeds_spread_evenly_over_the_options():
    counts = Counter(Variation(f"row {row}").choose(*VERBS) for row in range(900))
    assert all(250 < counts[option] < 350 for option in VERBS)


def test_each_phrasing_has_its_turn_whatever_its_data():
    variation = Variation(3)
    chosen = [variation.choose(*(clause(side, verb) for verb in VERBS)) for side in "ABC"]
    assert sorted(phrase.word for phrase in chosen) == sorted(VERBS)


def test_another_choice_changes_nothing():
    for seed in range(20):
        busy = Variation(seed)
        busy.choose("big", "large")
        assert busy.choose(*VERBS) == Variation(seed).choose(*VERBS)


def test_bad_arguments():
    with pytest.raises(TypeError, match="as its seed"):
        Variation(None)
    with pytest.raises(TreeError, match="no options"):
        Variation(1).choose()
    with pytest.raises(TypeError, match="spread"):
        Variation(1).choose([])
