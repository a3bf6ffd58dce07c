"""Opens ONNX models."""

import gzip
import os
from pathlib import Path
from typing import Any

WEIGHTS = Path(__file__).parents[1] / "weights"


def session(model: str | bytes) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read on import.
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # One sentence is too little to share out.
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def shipped_session(name: str) -> Any:
    return session(gzip.decompress((WEIGHTS / f"{name}.onnx.gz").read_bytes()))
