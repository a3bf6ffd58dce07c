"""Saves a PyTorch module as a small ONNX file."""

import io
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from flowc.runtime.understanding.encoders.vectors import Array

# Weights are rounded to this many steps in a standard deviation, and then take about five bits each.
STEPS = 8.5
# With larger ones, a processor without VNNI would overflow its 16-bit sums.
_LARGEST = 63
# Smaller matrices cost little, and some of them see inputs too uneven to be rounded.
_LEAST_ROUNDED = 40_000


def rounded(rows: Array, steps: float = STEPS) -> tuple[Array, Array]:
    """Small integers, and a scale for each row."""
    scales = np.maximum(np.sqrt(np.square(rows).mean(1)) / steps, np.abs(rows).max(1) / _LARGEST)
    return np.round(rows / scales[:, None]).astype(np.int8), scales


def export(module: torch.nn.Module, inputs: Mapping[str, torch.Tensor], outputs: Sequence[str], path: Path) -> None:
    """`inputs` are one example of the module's argument. Each of their axes but the first may have any length."""
    saved = io.BytesIO()
    axes = {name: {at: f"{name}{at}" for at in range(1, each.dim())} for name, each in inputs.items()}
    names = {"input_names": list(inputs), "output_names": list(outputs), "dynamic_axes": axes}
    torch.onnx.export(module.eval(), (dict(inputs), {}), saved, dynamo=False, opset_version=17, **names)
    model = onnx.load_from_string(saved.getvalue())
    _round_products(model)
    # Such numbers have no repeats to find, and a search for them makes the file larger.
    packer = zlib.compressobj(wbits=31, strategy=zlib.Z_HUFFMAN_ONLY)
    path.write_bytes(packer.compress(model.SerializeToString()) + packer.flush())


def _round_products(model: onnx.ModelProto) -> None:
    weights = {each.name: each for each in model.graph.initializer if np.prod(each.dims) >= _LEAST_ROUNDED}
    for node in model.graph.node:
        if node.op_type == "MatMul" and (name := node.input[1]) in weights:
            integers, scales = rounded(numpy_helper.to_array(weights[name]).T)
            weights[name].CopyFrom(numpy_helper.from_array(integers.T, name))
            model.graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scales"))
            node.op_type, node.domain = "DynamicQuantizeMatMul", "com.microsoft"
            node.input.append(f"{name}.scales")
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
