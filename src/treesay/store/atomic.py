"""Writing a file so that it is either wholly there or left as it was."""

import errno
import glob
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(file: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Write to a temporary name beside the file, and rename it if the block ends normally.

    A link is followed, an earlier file's mode is kept, and a stream is written to directly.
    A failure to write names `file`. Only a kill can leave the temporary file behind.
    """
    path = Path(os.path.realpath(file))
    temporary = path.parent / f".{path.name}.{os.urandom(4).hex()}.part"
    try:
        if is_stream(file):
            # Opened again, standard output would lose its position in a file.
            is_stdout = file in ("-", "/dev/stdout", "/dev/fd/1")
            with nullcontext(sys.stdout.buffer) if is_stdout else Path(file).open("ab") as out:
                yield out
                out.flush()
            return
        if not path.parent.is_dir():
            raise OSError(errno.ENOENT, f"there is no folder {path.parent}")
        with temporary.open("xb") as out:
            with suppress(FileNotFoundError):
                _copy_permissions(path.stat(), temporary)
            yield out
            out.flush()
            os.fsync(out.fileno())
        temporary.replace(path)
    except OSError as error:
        if error.errno and error.filename in (None, str(temporary)):
            error.filename = "<stdout>" if file == "-" else str(file)
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()


def is_stream(file: str | os.PathLike[str]) -> bool:
    """Whether it is `-`, a device, a pipe or an open descriptor, none of which can be replaced."""
    path = Path(file)
    if file == "-" or (path.exists() and not path.is_file()):
        return True
    return os.path.realpath(path.parent) in ("/dev", os.path.realpath("/dev/fd")) and path.exists()


def remove_leftovers(path: Path) -> None:
    """Delete the temporary files of writers that were killed. None may be at work on `path` now."""
    for leftover in path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.part"):
        with suppress(OSError):
            leftover.unlink()


def _copy_permissions(earlier: os.stat_result, new: Path) -> None:
    # Not every user may give a file away, and not every file system has modes.
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(new, -1, earlier.st_gid)
            os.chown(new, earlier.st_uid, -1)
    with suppress(OSError):
        new.chmod(stat.S_IMODE(earlier.st_mode))
