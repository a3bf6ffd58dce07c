import io
import json
import logging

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
