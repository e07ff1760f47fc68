"""Figure 3: training time by iteration."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from treesay.core.errors import TreesayError
from treesay.store.atomic import replacing


def check_plotting(path: Path) -> None:
    """Refuse to start without matplotlib, before minutes of training."""
    if find_spec("matplotlib") is None:
        remedy = 'install the plot extra: pip install ".[plot]" in a clone of treesay'
        raise TreesayError(str(path), "drawing it needs matplotlib", remedy)


def plot_times(seconds: Mapping[str, Sequence[float]], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    for (method, times), marker in zip(seconds.items(), "s^o", strict=False):
        axes.plot(range(1, len(times) + 1), times, marker=marker, label=method)
    axes.set(xlabel="training iteration", ylabel="CPU seconds", ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend()
    with replacing(path) as file:
        figure.savefig(file, format="png", dpi=110)
