"""`treesay download`"""

import shlex
from pathlib import Path

import click

from treesay.cli._outputs import report
from treesay.formats.trees.gold import WORDLESS, find_lack
from treesay.store import download as treebanks


@click.command()
@click.argument("name")
@click.option("--release", default=treebanks.RELEASE, show_default=True, help="Of UD.")
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="TREESAY_CACHE",
    show_envvar=True,
    help="Where to keep treebanks. By default, ~/.cache/treesay.",
)
@click.option(
    "--server",
    default=treebanks.SERVER,
    envvar="TREESAY_UD_SERVER",
    show_envvar=True,
    metavar="URL",
    help="A mirror that serves URL/NAME/archive/refs/tags/rRELEASE.tar.gz.",
)
def download(name: str, release: str, cache: Path | None, server: str) -> None:
    """Fetch a Universal Dependencies treebank, such as UD_French-GSD.

    Prints its folder. Its licence, and the command that trains on it, go to standard error.
    """
    treebank = treebanks.download(
        name,
        release=release,
        cache=cache,
        server=server,
        report=lambda url: report(f"Fetching {url}"),
    )
    print(treebank.folder)
    terms = treebank.folder / "LICENSE.txt"
    report(f"Licence: {treebank.licence}" + (f" ({terms})" if terms.exists() else ""))
    train, dev = treebank.files("train"), treebank.files("dev")
    if not train:
        report("This treebank has no train file, so its other files must serve.")
        train, dev = sorted(treebank.folder.glob("*.conllu")), []
    if lack := find_lack(train[0]):
        report(f"note: {'; '.join(lack)}")
    if lack == WORDLESS:
        return
    model = train[0].name.partition("-")[0] + ".treesay"
    command = [*train, *(part for file in dev for part in ("--dev", file)), "-o", model]
    report(f"Next: treesay train {shlex.join(map(str, command))}")
