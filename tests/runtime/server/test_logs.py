import io
import json
import logging
import threading

from flowc.runtime.server import logs
from flowc.runtime.server.logs import JsonLog


def test_a_faulty_call_of_the_logger_is_noted_and_raises_nothing():
    logger, stream = logging.Logger("shop"), io.BytesIO()
    logger.addHandler(handler := JsonLog(stream))
    logger.warning("paid by", "4111")
    logger.warning("half of \ud83d")
    handler.flush()
    first, second = (json.loads(line)["message"] for line in stream.getvalue().splitlines())
    assert first.startswith("the arguments do not fit the message at test_logs.py:")
    assert second == "half of ?"


def test_a_reader_that_falls_far_behind_gets_the_newest_lines(monkeypatch):
    monkeypatch.setattr(logs, "MAX_WAITING_WRITES", 3)
    writing, reading = threading.Event(), threading.Event()

    class Stalled(io.BytesIO):
        def write(self, line):
            writing.set()
            reading.wait(60)
            return super().write(line)

    logger, stream = logging.Logger("shop"), Stalled()
    logger.addHandler(handler := JsonLog(stream))
    for number in range(10):
        logger.warning("%d", number)
        writing.wait(60)
    reading.set()
    handler.flush()
    assert [json.loads(line)["message"] for line in stream.getvalue().splitlines()] == ["0", "7", "8", "9"]
