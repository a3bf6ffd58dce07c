"""The HTTP client that actions, models and channels share."""

import asyncio
import gc

from flowc.runtime.outgoing import HttpClient
from tests.runtime.reaching import receiving


def test_closing_twice_logs_nothing(caplog):
    async def use_and_close(port):
        client = HttpClient()
        await client.request("POST", f"http://127.0.0.1:{port}/", b'{"recipient_id": "ann"}')
        client.close()
        client.close()
        await asyncio.sleep(0.05)

    with receiving() as server:
        asyncio.run(use_and_close(server.server_port))
    gc.collect()
    assert not caplog.records
