"""A trained model's tables, against a dict."""

import numpy as np
import pytest

from treesay.learn._kernels import Packed


@pytest.mark.parametrize("dtype", [np.int8, np.uint32])
@pytest.mark.parametrize("size", [0, 1, 9, 20_000])
def test_every_key_has_its_value_and_others_have_none(dtype, size):
    rng = np.random.default_rng(size)
    keys = np.unique(rng.integers(1, 1 << 32, size, np.uint32))
    values = rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, len(keys), dtype)
    table, known = Packed(keys, values), dict(zip(keys.tolist(), values.tolist(), strict=True))
    asked = [*known, *rng.integers(1, 1 << 32, 2000).tolist(), 1, (1 << 32) - 1]
    assert [table.get(key) for key in asked] == [known.get(key, 0) for key in asked]


@pytest.mark.parametrize("dtype", [np.int8, np.uint32])
def test_keys_overflow_the_last_bucket(dtype):
    keys = np.arange((1 << 32) - 100, 1 << 32, dtype=np.uint32)
    table = Packed(keys, np.arange(1, 101, dtype=dtype))
    assert [table.get(key) for key in keys.tolist()] == list(range(1, 101))


@pytest.mark.parametrize("keys", [[2, 1], [1, 1], [0, 1], range(1, 5000)])
def test_keys_that_no_training_gives_are_refused(keys):
    with pytest.raises(ValueError, match="a table's keys"):
        Packed(np.array(keys, np.uint32), np.ones(len(keys), np.uint32))
