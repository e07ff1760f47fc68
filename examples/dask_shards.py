"""Realise a folder of files on a Dask cluster, one task a file.

    python examples/dask_shards.py trees/ sentences/
    python examples/dask_shards.py trees/ sentences/ --scheduler tcp://scheduler:8786

Each input file gets a text file of its name plus .txt, which appears only once it is whole. After
a failure, run it again: it does only the files that are missing or have changed. Every worker
needs treesay, and must see both folders and any model file at the same paths as this program.
"""

import argparse
import sys
from pathlib import Path
from uuid import uuid4

from distributed import Client, LocalCluster, as_completed

import treesay


def realise_shard(model: treesay.Realiser, source: Path, target: Path) -> None:
    # Dask may run a task twice at once, so each try has a temporary name of its own.
    temporary = target.with_name(f".{target.name}.{uuid4().hex}.part")
    try:
        with temporary.open("w", encoding="utf-8", newline="\n") as file:
            for sentence in model.realise_many(treesay.read(source)):
                print(sentence.text, file=file)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def realise_folder(client: Client, model: treesay.Realiser, sources: Path, targets: Path) -> int:
    """Returns how many files failed. The others are finished all the same."""
    targets.mkdir(parents=True, exist_ok=True)
    tasks = {}
    for source in sorted(sources.absolute().iterdir()):
        target = targets.absolute() / f"{source.name}.txt"
        is_done = target.exists() and target.stat().st_mtime >= source.stat().st_mtime
        if source.is_file() and not source.name.startswith(".") and not is_done:
            tasks[client.submit(realise_shard, model, source, target, pure=False)] = source
    failures = 0
    for task in as_completed(tasks):
        if error := task.exception():
            failures += 1
            print(f"{tasks[task].name} failed: {error}", file=sys.stderr)
    print(f"realised {len(tasks) - failures} of {len(tasks)} waiting files", file=sys.stderr)
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sources", type=Path)
    parser.add_argument("targets", type=Path)
    parser.add_argument("-m", "--model", default="en")
    parser.add_argument("--scheduler", help="a cluster's address; without it, one is started here")
    parser.add_argument("--workers", type=int, help="for a local cluster; one a core by default")
    arguments = parser.parse_args()
    if not arguments.sources.is_dir() or arguments.sources.resolve() == arguments.targets.resolve():
        parser.error("give a folder of trees, and another for the sentences")
    model = treesay.load(arguments.model)
    if arguments.scheduler:
        with Client(arguments.scheduler) as client:
            sys.exit(realise_folder(client, model, arguments.sources, arguments.targets) > 0)
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(n_workers=arguments.workers, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        sys.exit(realise_folder(client, model, arguments.sources, arguments.targets) > 0)


if __name__ == "__main__":
    main()
