"""A pretrained language model made quick on x86 processors. It needs the neural extra.

Its matrices are multiplied in 8 bits, on oneDNN's kernels, and its softmax is over the commonest
tokens and the one that is being scored. No scale is shared between tokens, so a sentence's score
still depends on that sentence alone.
"""

from importlib import import_module
from typing import Any

from scipy.linalg import hadamard

torch, transformers = import_module("torch"), import_module("transformers")

_COMMON_TOKENS = 8192  # Byte-pair encoding numbers its tokens roughly from the commonest.
_PROBE = 96
_BLOCK = 32
_QUERIES = 24
_MAX_WEIGHT = 63  # AVX2 adds pairs of products in 16 bits, which larger weights would overflow.
_MAX_INPUT = 127
_ATTENTION = "treesay_float64"


def suits(model: Any) -> bool:
    """Whether this is a GPT-2 on a processor that has the kernels."""
    is_x86 = torch.backends.cpu.get_cpu_capability().startswith("AVX")
    has_kernels = is_x86 and model.device.type == "cpu" and torch.backends.mkldnn.is_available()
    return bool(has_kernels and model.config.model_type == "gpt2")


class EightBitNetwork:
    """Takes over a network, to score the steps of a prefix tree."""

    def __init__(self, model: Any) -> None:
        self._body = model.base_model
        embeddings = model.get_output_embeddings().weight.detach()
        self._embeddings = embeddings - embeddings.mean(0)  # A softmax ignores what all share.
        # The last states are mostly a large constant, and their widths differ (Xiao et al. 2023).
        probe = torch.arange(model.config.n_positions)[:_PROBE] * 7 % len(embeddings)
        with torch.no_grad():
            states = self._body(probe[None])[0][0, 1:]
        spread, self._centre = torch.std_mean(states, 0)
        self._widths = ((spread + 0.3 * spread.mean()) / self._embeddings.std(0)).sqrt()
        common = self._embeddings[:_COMMON_TOKENS]
        self._common_logits = EightBitLinear(common * self._widths, common @ self._centre)
        _quantise(self._body)
        transformers.AttentionInterface.register(_ATTENTION, _attend)
        model.set_attn_implementation(_ATTENTION)

    def steps(self, tree: dict[str, Any], nodes: list[int], tokens: list[int]) -> Any:
        """The log probability with which each of these nodes is followed by its token."""
        with torch.inference_mode():
            states = self._body(**tree, use_cache=False)[0][0]
            own = (states[nodes].double() * self._embeddings[tokens]).sum(1)
            logits = self._common_logits((states - self._centre) / self._widths)
            total = logits.logsumexp(1)[nodes].double()
            is_rare = torch.tensor(tokens) >= _COMMON_TOKENS
            return own - torch.where(is_rare, total.logaddexp(own), total)


class EightBitLinear(torch.nn.Module):  # type: ignore[misc, name-defined]
    """A linear layer with a scale for each output's weights, and for each token's inputs.

    A few inputs are far larger than the rest, and would leave them no precision. So inputs and
    weights are both turned by a Hadamard matrix, which spreads them and keeps their product
    (Ashkboos et al. 2024).
    """

    def __init__(self, weight: Any, bias: Any) -> None:
        super().__init__()
        block = _BLOCK if weight.shape[1] % _BLOCK == 0 else 1
        self._rotation = torch.tensor(hadamard(block) / block**0.5, dtype=torch.float32)
        weight = self._rotated(weight.detach())
        self._scales = weight.abs().amax(1).clamp(1e-12) / _MAX_WEIGHT
        whole = (weight / self._scales[:, None]).round().to(torch.int8)
        self._packed = torch.ops.onednn.qlinear_prepack(whole, None)
        self._zero_points = torch.zeros(len(weight), dtype=torch.int64)
        self._bias = torch.zeros(len(weight)) if bias is None else bias.detach()

    def forward(self, inputs: Any) -> Any:
        rows = self._rotated(inputs)
        scales = rows.abs().amax(1, keepdim=True).clamp_(1e-12).div_(_MAX_INPUT)
        whole = rows.div_(scales).add_(128.5).int().byte()  # One cast is slower than the two.
        products = torch.ops.onednn.qlinear_pointwise(
            *(whole, 1.0, 128),
            *(self._packed, self._scales, self._zero_points, None),
            *(1.0, 0, torch.float32, "none", [], ""),
        )
        torch.addcmul(self._bias, products, scales, out=products)
        return products.view(*inputs.shape[:-1], -1)

    def _rotated(self, rows: Any) -> Any:
        return (rows.reshape(-1, len(self._rotation)) @ self._rotation).view(-1, rows.shape[-1])


def _quantise(network: Any) -> None:
    """Put a network's linear layers into 8 bits, and its GELUs into one operation each."""
    for name, layer in network.named_children():
        if type(layer) is torch.nn.Linear:
            setattr(network, name, EightBitLinear(layer.weight, layer.bias))
        elif type(layer) is transformers.pytorch_utils.Conv1D:
            setattr(network, name, EightBitLinear(layer.weight.T, layer.bias))
        elif type(layer) is transformers.activations.NewGELUActivation:
            setattr(network, name, torch.nn.GELU())
        else:
            _quantise(layer)


def _attend(
    layer: Any, query: Any, key: Any, value: Any, mask: Any, scaling: float | None = None, **_: Any
) -> tuple[Any, None]:
    """Attention over a prefix tree, for a few tokens at a time with the few that they see.

    It is in 64 bits: in 32, a token's place in the batch would change how it is rounded.
    """
    query, key, value = (tensor.transpose(1, 2)[0].double() for tensor in (query, key, value))
    parts = []
    for queries, rows in zip(query.split(_QUERIES), mask[0, 0].split(_QUERIES), strict=True):
        sees = rows == 0
        seen = sees.any(0).nonzero()[:, 0]
        tensors = queries, key.index_select(0, seen), value.index_select(0, seen)
        attended = torch.nn.functional.scaled_dot_product_attention(
            *(tensor.transpose(0, 1)[None] for tensor in tensors), sees[:, seen], scale=scaling
        )
        parts.append(attended.transpose(1, 2).float())
    return torch.cat(parts, 1), None
