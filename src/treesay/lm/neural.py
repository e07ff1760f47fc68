"""A pretrained left-to-right language model, from Hugging Face or a local folder.

Candidates for one meaning often start alike. So a batch is packed as a prefix tree, in which each
token attends only to its own ancestors: a shared start is computed once, and nothing is padded.
"""

import math
import threading
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from treesay.core.errors import ModelError, TreesayError

DEFAULT_MODEL = "distilbert/distilgpt2"

_PACKED_TOKENS = 128  # Each pass reads all the weights, but the mask is the square of this.
_SHARED_START = 6
_ROWS = 8
Tokens = tuple[int, ...]


class NeuralModel:
    """A causal language model, whose scores batching moves only by 32-bit rounding.

    If `quick`, it runs in 8 bits where it can, and its scores are approximate.
    """

    def __init__(self, name: str = DEFAULT_MODEL, quick: bool = False) -> None:
        self._torch = torch = require("torch", "neural")
        transformers = require("transformers", "neural")
        transformers.utils.logging.disable_progress_bar()
        transformers.utils.logging.set_verbosity_error()
        try:
            if not Path(name).is_dir():
                _fetch_safetensors(transformers, name)
            model = transformers.AutoModelForCausalLM.from_pretrained(
                name, use_safetensors=True, trust_remote_code=False
            )
            self._tokeniser = transformers.AutoTokenizer.from_pretrained(
                name, trust_remote_code=False
            )
        except (OSError, ValueError) as error:
            fault = f"cannot load the language model ({str(error).splitlines()[0].rstrip('.')})"
            remedy = "give a causal model's Hugging Face name, or its folder, with safetensors"
            raise ModelError(name, fault, remedy) from error
        self.name = absolute_name(name)
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        if self._device == "cpu" and torch.backends.mps.is_available():
            self._device = "mps"
        self._model = model.float().to(self._device).eval()
        self._window = min(getattr(model.config, "max_position_embeddings", 1024), 1024)
        specials = [self._tokeniser.bos_token_id, self._tokeniser.eos_token_id]
        self._start: Any = next((token for token in specials if token is not None), None)
        if self._start is None or self._looks_ahead():
            fault = "the model does not read from a start token, left to right"
            raise ModelError(name, fault, f"give a causal model, such as {DEFAULT_MODEL}")
        self._steps = self._exact_steps
        self._can_pack = self._packing_works()
        if quick and self._can_pack:
            from treesay.lm import eight_bit

            if eight_bit.suits(self._model):
                self._steps = eight_bit.EightBitNetwork(self._model).steps
        self._lock = threading.Lock()  # A tokeniser is for one thread at a time.

    def scores(self, texts: Sequence[str]) -> list[float]:
        """Each text's log10 probability as a line of its own, in chunks of the model's window."""
        chunks = self._chunks(texts)
        distinct = sorted({chunk for text in chunks for chunk in text})
        score = self._packed if self._can_pack else self._in_rows
        found = dict(zip(distinct, score(distinct), strict=True))
        return [sum(found[chunk] for chunk in text) / math.log(10) for text in chunks]

    def _chunks(self, texts: Sequence[str]) -> list[list[Tokens]]:
        """Each text's tokens, in runs that fit the window and begin with the start token."""
        if not texts:
            return []
        lines = [f"{text}\n" for text in texts]
        step = self._window - 1
        with self._lock:
            tokenised = self._tokeniser(lines, add_special_tokens=False)["input_ids"]
        return [
            [(self._start, *ids[at : at + step]) for at in range(0, len(ids), step)]
            for ids in tokenised
        ]

    def _looks_ahead(self) -> bool:
        rows = self._torch.tensor([[self._start, 1, 2], [self._start, 1, 9]])
        first, second = self._log_probs(input_ids=rows)[:, 1]
        return bool((first - second).abs().max() > 1e-3)

    def _packing_works(self) -> bool:
        """Whether the architecture honours our attention mask and positions, as not all do."""
        probe = [(self._start, 1, 2, 3, 4), (self._start, 1, 5, 6, 7), (self._start, 8, 9, 2, 1)]
        try:
            pairs = zip(self._packed(probe), self._in_rows(probe), strict=True)
            return all(abs(packed - plain) < 1e-3 for packed, plain in pairs)
        except (RuntimeError, ValueError, TypeError, IndexError):
            return False

    def _packed(self, sequences: Sequence[Tokens]) -> Iterator[float]:
        nodes: dict[Tokens, int] = {}
        waiting: list[Tokens] = []
        for tokens in sequences:
            shares_start = tokens[:_SHARED_START] in nodes
            if len(nodes) > _PACKED_TOKENS * (3 if shares_start else 1):
                yield from self._score_tree(nodes, waiting)
                nodes, waiting = {}, []
            waiting.append(tokens)
            for end in range(1, len(tokens)):
                nodes.setdefault(tokens[:end], len(nodes))
        if waiting:
            yield from self._score_tree(nodes, waiting)

    def _score_tree(self, nodes: dict[Tokens, int], sequences: Sequence[Tokens]) -> Iterator[float]:
        parents = [nodes.get(prefix[:-1], -1) for prefix in nodes]
        paths = [[(nodes[own[:at]], own[at]) for at in range(1, len(own))] for own in sequences]
        steps = sorted({step for path in paths for step in path})
        tree = self._tree([prefix[-1] for prefix in nodes], parents)
        log_probs = self._steps(tree, *map(list, zip(*steps, strict=True)))
        found = dict(zip(steps, log_probs.tolist(), strict=True))
        return (math.fsum(map(found.__getitem__, path)) for path in paths)

    def _exact_steps(self, tree: dict[str, Any], nodes: list[int], tokens: list[int]) -> Any:
        """The log probability with which each of these nodes is followed by its token."""
        return self._log_probs(**tree)[0][nodes, tokens]

    def _tree(self, tokens: Sequence[int], parents: Sequence[int]) -> dict[str, Any]:
        """The network's inputs for a tree of tokens. Each follows its parent; a root's is -1."""
        torch = self._torch
        sees = np.eye(len(tokens), dtype=bool)
        for node, parent in enumerate(parents):
            if parent >= 0:
                sees[node] |= sees[parent]
        mask = np.where(sees, 0, np.finfo(np.float32).min).astype(np.float32)
        return {
            "input_ids": torch.tensor([tokens]),
            "position_ids": torch.from_numpy(sees.sum(axis=1) - 1)[None],
            "attention_mask": torch.from_numpy(mask)[None, None],
        }

    def _in_rows(self, sequences: Sequence[Tokens]) -> Iterator[float]:
        """Log probabilities from a batch padded on the right, where no real token attends."""
        for at in range(0, len(sequences), _ROWS):
            batch = sequences[at : at + _ROWS]
            width = max(map(len, batch))
            rows = [[*tokens, *[self._start] * (width - len(tokens))] for tokens in batch]
            log_probs = self._log_probs(input_ids=self._torch.tensor(rows))
            for row, tokens in zip(log_probs, batch, strict=True):
                yield math.fsum(row[list(range(len(tokens) - 1)), list(tokens[1:])].tolist())

    def _log_probs(self, **inputs: Any) -> Any:
        with self._torch.inference_mode():
            moved = {name: tensor.to(self._device) for name, tensor in inputs.items()}
            return self._model(**moved, use_cache=False).logits.log_softmax(-1)


def absolute_name(name: str) -> str:
    """A model's name as it is, or a folder's path such that it holds in any directory."""
    return str(Path(name).resolve()) if Path(name).is_dir() else name


def _fetch_safetensors(transformers: Any, name: str) -> None:
    """Raise `OSError` if the hub's model has no safetensors, whole or in shards.

    `from_pretrained` would ask an online service to convert it, and to open a pull request.
    """
    try:
        transformers.utils.cached_file(name, "model.safetensors.index.json")
    except OSError:
        transformers.utils.cached_file(name, "model.safetensors")


def require(module: str, extra: str) -> Any:
    """Import a package that only an extra installs, or say how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        remedy = f'run `pip install ".[{extra}]"` in a clone of treesay'
        raise TreesayError(module, f"the {extra} extra is not installed", remedy) from error
