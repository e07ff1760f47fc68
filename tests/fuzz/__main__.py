"""A long run of the fuzzer, from the folder `tests`:

    python -m fuzz [--cases N] [--first N] [--kind KIND]...

Each finding is printed with the options that repeat it. A crash or a hang ends the run, and leaves
its case in the file `case` of the models' folder.
"""

import argparse
import faulthandler
import os
import sys
import tempfile
import traceback
import warnings
from pathlib import Path

from fuzz.cases import awkward_case, damaged_case
from fuzz.subjects import KINDS, Subjects

SECONDS_A_CASE = 120
AWKWARD_EVERY = 10


def fuzz(subjects, kind, numbers):
    """Returns the number of findings."""
    # A kernel's function that cannot raise reports a failed bounds check here instead.
    errors = []
    sys.unraisablehook = lambda unraisable: errors.append(unraisable.exc_value)
    with warnings.catch_warnings(action="ignore"):
        subjects.use(kind, subjects.path(kind))
    refused = findings = 0
    for number in numbers:
        case = f"--kind {kind} --first {number} --cases 1"
        (subjects.folder / "case").write_text(case + "\n")
        faulthandler.dump_traceback_later(SECONDS_A_CASE, exit=True)
        try:
            refused += damaged_case(subjects, kind, number)
            if number % AWKWARD_EVERY == 0:
                awkward_case(subjects, kind, number)
        except Exception as error:
            errors.append(error)
        faulthandler.cancel_dump_traceback_later()
        if errors:
            findings += 1
            print(f"FOUND by {case}")
            traceback.print_exception(errors[0], limit=-3, file=sys.stdout)
            errors.clear()
    print(f"{kind}: {len(numbers)} cases, {refused} refused, {findings} findings", flush=True)
    return findings


def main():
    parser = argparse.ArgumentParser(prog="python -m fuzz")
    parser.add_argument("--cases", type=int, default=1000, help="for each kind of model")
    parser.add_argument("--first", type=int, default=0, help="the first case's number")
    parser.add_argument("--kind", choices=KINDS, action="append")
    parser.add_argument("--folder", type=Path, help="keeps the trained models for another run")
    options = parser.parse_args()
    os.environ["HF_HUB_OFFLINE"] = "1"  # Damage can give a ranker the name of a pretrained model.
    faulthandler.enable()
    numbers = range(options.first, options.first + options.cases)
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folder or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        print(f"The models are in {folder}", flush=True)
        subjects = Subjects(folder)
        return sum(fuzz(subjects, kind, numbers) for kind in options.kind or KINDS) > 0


if __name__ == "__main__":
    sys.exit(main())
