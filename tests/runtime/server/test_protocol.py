"""How replies leave a real connection."""

import asyncio
import socket

from uvicorn.server import ServerState

from flowc.runtime.server.launch import server_config

CHUNK = bytes(100_000)


async def connected(app):
    config, (client, own) = server_config(app), socket.socketpair()
    config.load()
    loop = asyncio.get_running_loop()
    await loop.connect_accepted_socket(lambda: config.http_protocol_class(config, ServerState(), {}), own)
    reader, writer = await asyncio.open_connection(sock=client)
    writer.write(b"GET / HTTP/1.1\r\nConnection: close\r\n\r\n")
    return reader, writer


def test_a_head_does_not_wait_for_its_body_and_a_stream_waits_for_its_reader():
    async def scene():
        go, sent = asyncio.Event(), []

        async def app(scope, receive, send):
            await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"10000000")]})
            await go.wait()
            for number in range(100):
                await send({"type": "http.response.body", "body": CHUNK, "more_body": number < 99})
                sent.append(number)

        reader, writer = await connected(app)
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
        go.set()
        await asyncio.sleep(0.05)
        assert 0 < len(sent) < 100
        assert await reader.read() == CHUNK * 100
        writer.close()

    asyncio.run(scene())
