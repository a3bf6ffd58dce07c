"""A real server that has too much to do, loses a worker, or loses its database."""

import asyncio
import json
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from flowc.runtime.concurrency.threads import Pool
from flowc.runtime.server.launch import listen, server_config
from flowc.runtime.web import service
from tests.runtime.server.processes import TRUSTED, running_server, wait_until
from tests.runtime.server.shop import SHOP, WEBHOOK, post, serving
from tests.runtime.server.test_launch import WAITING_HOOK, connect
from tests.support import write_project


def request(sender, message="order"):
    body = json.dumps({"sender": sender, "message": message})
    return f"POST {WEBHOOK} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


def has_metric(server, line):
    return line in server.client.get("/metrics").text.splitlines()


def test_past_the_limit_a_turn_is_refused_and_one_whose_client_left_is_dropped(tmp_path):
    project = write_project(tmp_path, {"flows.yml": SHOP, "hooks.py": WAITING_HOOK})
    with running_server(project, "--max-turns", 2) as server:
        with connect(server) as first, connect(server) as second:
            first.sendall(request("ann"))
            wait_until((project / "entered").exists)
            second.sendall(request("ann", "Ann"))
            wait_until(lambda: has_metric(server, "flowc_turns_under_way 2.0"))
            refused = post(server.client, "bob")
            assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
            assert server.client.get("/ready").status_code == 200
        wait_until(lambda: has_metric(server, 'flowc_turns_total{outcome="dropped"} 1.0'))
        (project / "released").touch()
        wait_until(lambda: has_metric(server, "flowc_turns_under_way 0.0"))
        assert server.client.get("/v1/conversations/ann", headers=TRUSTED).json()["turns"] == 1
        assert server.say("bob", "order") == ["Who is it for?"]


def test_a_turn_is_refused_while_others_have_long_been_waiting_for_the_processor(monkeypatch):
    monkeypatch.setattr(service, "COMPUTING", stalled := Pool("stalled", 0))
    monkeypatch.setattr(service, "MAX_QUEUE_SECONDS", 0)
    assert post(serving()).status_code == 200
    stalled.run(print)
    assert post(serving()).status_code == 503


def test_clients_that_are_refused_together_are_told_to_come_back_at_different_times():
    back_off = service.BackOff(iter([5.0] * 4000 + [6.0]).__next__)
    waits = [back_off.seconds() for _ in range(4001)]
    assert (set(waits), waits[-1]) == (set(range(1, service.MAX_RETRY_SECONDS + 1)), 1)


def workers_of(server):
    lines = subprocess.check_output(["ps", "-ww", "-o", "pid=,args=", "--ppid", str(server.process.pid)], text=True)
    return {int(line.split()[0]) for line in lines.splitlines() if "spawn_main" in line}


def test_a_worker_that_dies_while_starting_is_replaced_and_metrics_are_summed(tmp_path):
    with running_server(write_project(tmp_path, SHOP), "--workers", 2, store=None) as server:
        os.kill(doomed := min(wait_until(lambda: workers_of(server))), signal.SIGKILL)
        wait_until(lambda: server.log_file.read_text().count('"started"') == 2)
        assert f"worker {doomed} ended with status -9, and is replaced" in [
            each.get("message") for each in server.log()
        ]
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda n: post(server.client, n, "/menu", {"Connection": "close"}), range(24)))
        assert has_metric(server, 'flowc_turns_total{outcome="ok"} 24.0')


def test_a_frozen_database_gives_503s_and_does_not_hold_up_the_shutdown(tmp_path, postgres):
    store = postgres.new_store() + "%20-cstatement_timeout%3D1000&connect_timeout=2"
    with running_server(write_project(tmp_path, SHOP), store=store) as server, ThreadPoolExecutor() as pool:
        server.say("ann", "order")
        assert server.client.get("/ready").status_code == 200
        with postgres.frozen():
            turn, ready = pool.submit(post, server.client, "ann", "Ann"), pool.submit(server.client.get, "/ready")
            assert [each.result().status_code for each in (turn, ready)] == [503, 503]
            assert server.client.get("/health").status_code == 200
            last = pool.submit(post, server.client, "ann", "Ann")
            wait_until(lambda: has_metric(server, "flowc_turns_under_way 1.0"))
            assert (server.stop(), last.result().status_code) == (0, 503)


def test_a_busy_loop_takes_in_all_who_are_waiting_to_connect():
    async def passes_needed(listener):
        made, passes = [], 0

        class Counted(asyncio.Protocol):
            def connection_made(self, transport):
                made.append(transport)
                transport.close()

        async with await asyncio.get_running_loop().create_server(Counted, sock=listener, backlog=200):
            while len(made) < 100:
                passes += bool(made)
                await asyncio.sleep(0)
        return passes

    with listen("127.0.0.1", 0) as listener, ExitStack() as clients:
        for _ in range(100):
            clients.enter_context(socket.create_connection(listener.getsockname()))
        with asyncio.Runner(loop_factory=server_config(print).get_loop_factory()) as runner:
            assert runner.run(passes_needed(listener)) < 20
