"""Compiles the Cython kernels; everything else is declared in pyproject.toml.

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

# No fused multiply-add and no fast maths: every CPU must add the same floats in the same order.
FLAGS = ["-O3", "-g0", "-ffp-contract=off", "-fno-math-errno", "-Wno-sign-compare"]
SANITISERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] * IS_CHECKED
DIRECTIVES = {"language_level": 3, "cdivision": True, "auto_pickle": False}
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


if IS_CHECKED:
    for declarations in [*Path("src").rglob("*.pxd"), *Path("src").rglob("__init__.py")]:
        with_checks(declarations)

kernels = [
    Extension(
        ".".join(source.relative_to("src").with_suffix("").parts),
        [str(with_checks(source) if IS_CHECKED else source)],
        include_dirs=["src/treesay/learn"],
        depends=[str(header) for header in Path("src/treesay/learn").glob("*.h")],
        extra_compile_args=[] if os.name == "nt" else FLAGS,
        extra_link_args=SANITISERS,
    )
    for source in sorted(Path("src").rglob("*.pyx"))
]

setup(
    ext_modules=cythonize(
        kernels,
        build_dir=str(BUILD / "cython"),
        include_path=[str(BUILD / "src") if IS_CHECKED else "src"],
        compiler_directives=DIRECTIVES,
    ),
    options={"build": {"build_base": str(BUILD)}, "build_ext": {"parallel": os.cpu_count()}},
)
