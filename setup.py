"""Compiles the Cython kernels; everything else is declared in pyproject.toml.

Each .pyx file under src is one extension. docs/installing.md says why there are so few.

TREESAY_CHECKED=1 makes a build for testing, with every index checked and with GCC's address and
undefined-behaviour sanitisers. It is slow, and runs only as fuzz.mk runs it.
"""

import os
import re
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

IS_CHECKED = os.environ.get("TREESAY_CHECKED") == "1"
BUILD = Path("build/checked" if IS_CHECKED else "build")
HEADERS = Path("src/treesay/learn")
# Cython's own run-time code, compiled once, which each extension would otherwise repeat.
SHARED_UTILITY = "treesay.core._cython_runtime"
JOBS = min(os.cpu_count() or 1, 12)

# -O3 takes half as long again to compile, for no speed: the headers unroll the loops that need it.
# No fused multiply-add and no fast maths: every CPU must add the same floats in the same order.
FLAGS = [
    "-O2",
    "-ftree-vectorize",
    "-g0",
    "-ffp-contract=off",
    "-fno-math-errno",
    "-Wno-sign-compare",
]
SANITISERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] * IS_CHECKED
DIRECTIVES = {"language_level": 3, "cdivision": True, "auto_pickle": False, "binding": False}
if IS_CHECKED:
    DIRECTIVES["show_performance_hints"] = False
    FLAGS += ["-O1", "-g1", "-fno-omit-frame-pointer", "-DTREESAY_CHECKED=1", *SANITISERS]


def with_checks(source: Path) -> Path:
    """A copy that switches no check off, since a file's own directives outrank those given here."""
    text = re.sub(r"((?:bounds|initialized)check[=(])False", r"\1True", source.read_text("utf-8"))
    copy = BUILD / source
    if not copy.is_file() or copy.read_text("utf-8") != text:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, "utf-8")
    return copy


def extension(name: str, source: Path, *flags: str) -> Extension:
    return Extension(
        name,
        [source.as_posix()],
        include_dirs=[HEADERS.as_posix()],
        depends=[header.as_posix() for header in HEADERS.glob("*.h")],
        extra_compile_args=[] if os.name == "nt" else [*FLAGS, *flags],
        extra_link_args=SANITISERS,
    )


def extensions() -> list[Extension]:
    if IS_CHECKED:
        for pattern in ("*.pxd", "*.pxi", "__init__.py"):
            for source in Path("src").rglob(pattern):
                with_checks(source)
    kernels = [
        extension(
            ".".join(source.relative_to("src").with_suffix("").parts),
            with_checks(source) if IS_CHECKED else source,
        )
        for source in sorted(Path("src").rglob("*.pyx"))
    ]
    # It runs in no inner loop, so it is not worth the optimiser's time.
    shared = extension(SHARED_UTILITY, BUILD / "cython" / "_cython_runtime.c", "-O1")
    return cythonize(
        [*kernels, shared],
        build_dir=str(BUILD / "cython"),
        include_path=[str(BUILD / "src") if IS_CHECKED else "src"],
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=SHARED_UTILITY,
        nthreads=JOBS,
    )


if __name__ == "__main__":  # Where processes are spawned, cythonize's workers import this file.
    setup(
        ext_modules=extensions(),
        options={"build": {"build_base": str(BUILD)}, "build_ext": {"parallel": JOBS}},
    )
