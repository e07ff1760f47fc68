"""A compressed model file gives back the same arrays."""

import numpy as np
import pytest

from treesay import modelfile


@pytest.mark.parametrize("dtype", ["i1", "u2", "u4", "f2"])
@pytest.mark.parametrize("shape", [(0,), (0, 3), (1,), (1000,), (50, 3, 2)])
def test_arrays_come_back(tmp_path, dtype, shape):
    array = (np.arange(np.prod(shape)) % 100).reshape(shape).astype(dtype)
    modelfile.write(tmp_path / "m", {"first": array, "second": array[::-1]}, compress=True)
    state = modelfile.read(tmp_path / "m")
    np.testing.assert_array_equal(state["first"], array, strict=True)
    np.testing.assert_array_equal(state["second"], array[::-1], strict=True)
