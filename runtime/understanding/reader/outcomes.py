"""What the network's outputs stand for. The network itself is `training/network.py`, saved as `reader.onnx.gz`."""

ACTS = ("inform", "question", "remark", "cancel", "handover", "repeat", "skip", "help", "request", "two_requests")
# A slot's outcomes begin with these. Its options follow, and then each span as start * words + end.
OUTCOMES = ("none", "clear", "no", "yes")
MAX_SCORED_OPTIONS = 5
