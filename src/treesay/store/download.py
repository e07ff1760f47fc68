"""Fetching a Universal Dependencies treebank from its repository into a cache.

The release's archive is fetched whole, since the files' names cannot be told from the treebank's:
they have a language code, and large training sets are in parts.
"""

import gzip
import http.client
import os
import re
import shutil
import ssl
import tarfile
import tempfile
import time
import urllib.error
import urllib.request
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from treesay.core.errors import TreesayError, printable

RELEASE = "2.16"
SERVER = "https://github.com/UniversalDependencies"

_NAME = re.compile(r"(?:UD_)?([A-Za-z][A-Za-z_]*-[A-Za-z0-9]+)")
_KEPT = re.compile(r"[\w-]+\.conllu|(README|LICENSE)(\.\w+)?")
_DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, tarfile.TarError, http.client.HTTPException)
_TRIES = 3
_TIMEOUT = 60


class DownloadError(TreesayError):
    """A treebank could not be fetched."""


@dataclass(frozen=True)
class Treebank:
    """A fetched treebank. Any of its splits may be missing, and `train` may be in parts."""

    folder: Path

    def files(self, split: str) -> list[Path]:
        return sorted(self.folder.glob(f"*-ud-{split}*.conllu"))

    @property
    def licence(self) -> str:
        """The licence's name, as the treebank's README gives it, or else its first words."""
        for pattern, field in (("README*", r"^License:\s*(.+)"), ("LICENSE*", r"(\S.*)")):
            for path in sorted(self.folder.glob(pattern)):
                text = path.read_text("utf-8", errors="replace")
                if found := re.search(field, text, re.MULTILINE):
                    return printable(found[1].strip()[:200])
        return "not stated"


def default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "treesay"


def download(
    name: str,
    *,
    release: str = RELEASE,
    cache: Path | None = None,
    server: str = SERVER,
    report: Callable[[str], None] = lambda url: None,
) -> Treebank:
    """Fetch a treebank unless the cache has it. The cache never holds part of one."""
    if not (match := _NAME.fullmatch(name)):
        raise DownloadError(name, "this is not a treebank's name", "write it as UD_French-GSD")
    if not re.fullmatch(r"r?\d+\.\d+", release):
        raise DownloadError(release, "this is not a release", f"write it as {RELEASE}")
    if not server.startswith(("http://", "https://")):
        raise DownloadError(server, "this is not a web address", "start it with https://")
    name, tag = f"UD_{match[1]}", f"r{release.removeprefix('r')}"
    folder = (cache or default_cache()) / f"{name}-{tag}"
    if folder.is_dir():
        return Treebank(folder)
    url = f"{server.rstrip('/')}/{name}/archive/refs/tags/{tag}.tar.gz"
    report(url)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".part-") as staging:
            files = Path(staging) / "files"
            _fetch(url, files)
            if not any(files.glob("*-ud-*.conllu")):
                raise DownloadError(name, f"release {tag} has no CoNLL-U files", "try another")
            if not folder.is_dir():
                files.rename(folder)
    except OSError as error:
        fault = f"cannot write to the cache ({error.strerror})"
        raise DownloadError(str(folder), fault, "choose another with --cache") from error
    return Treebank(folder)


def _fetch(url: str, folder: Path) -> None:
    """Download and unpack the archive, trying again if it fails or arrives damaged."""
    for attempt in range(_TRIES):
        time.sleep(attempt / 2)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            with urllib.request.urlopen(url, timeout=_TIMEOUT) as response:
                return _unpack(response, folder)
        except urllib.error.HTTPError as error:
            error.close()
            if error.code == 404:
                remedy = "check the name at universaldependencies.org, and --release"
                raise DownloadError(url, "there is no such treebank or release", remedy) from None
            fault = f"the server answered {error.code} {error.reason}"
        except (urllib.error.URLError, ConnectionError, TimeoutError, ssl.SSLError) as error:
            fault = f"the transfer failed ({getattr(error, 'reason', error)})"
        except _DAMAGE:
            fault = "the archive arrived cut off or damaged"
    raise DownloadError(url, fault, "check the connection and try again")


def _unpack(response: BinaryIO, folder: Path) -> None:
    """Keep the data, licence and README from the repository's top folder, and nothing else."""
    with gzip.open(response) as stream:
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                name = member.name.partition("/")[2]
                if member.isfile() and _KEPT.fullmatch(name):
                    source = archive.extractfile(member)
                    assert source is not None
                    with (folder / name).open("wb") as out:
                        shutil.copyfileobj(source, out)
        # The checksum is verified at the very end of the stream.
        while stream.read(1 << 16):
            pass
