"""Compiles the Cython kernels; everything else is declared in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# No fused multiply-add and no fast maths: every CPU must add the same floats in the same order.
FLAGS = ["-O3", "-g0", "-ffp-contract=off", "-fno-math-errno", "-Wno-sign-compare"]

kernels = [
    Extension(
        ".".join(source.relative_to("src").with_suffix("").parts),
        [str(source)],
        include_dirs=["src/treesay/learn"],
        depends=["src/treesay/learn/vectors.h"],
        extra_compile_args=[] if os.name == "nt" else FLAGS,
    )
    for source in sorted(Path("src").rglob("*.pyx"))
]

setup(
    ext_modules=cythonize(
        kernels,
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives={"language_level": 3, "cdivision": True, "auto_pickle": False},
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
