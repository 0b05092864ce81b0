import asyncio
import gzip
import socket
from contextlib import ExitStack

import pytest

from tests.support.server import Server
from tests.support.wire import party

IDLE = {
    "silent": b"",
    "kept alive": b"GET /api/ping HTTP/1.1\r\nHost: localhost\r\n\r\n",
    "half a request": b"GET / HTTP/1.1\r\nHo",
    "no body": b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n",
}


def with_256_descriptors(folder, which):
    server = Server(folder)
    server.words = ["sh", "-c", f'ulimit {which} 256 && exec "$@"', "sh", *server.words]
    return server


def open_idle(stack, server, sent):
    connections = [
        stack.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in range(400)
    ]
    for connection in connections:
        connection.sendall(sent)
    return connections


@pytest.mark.parametrize("idle", IDLE)
async def test_idle_connections_make_way_for_a_new_phone_and_players_stay(http, tmp_path, idle):
    with with_256_descriptors(tmp_path, "-n") as server, ExitStack() as stack:
        table = await party(http, server, ["Ann"], ["Bo"])
        open_idle(stack, server, IDLE[idle])
        async with asyncio.timeout(10):
            assert (await http.get(f"{server.url}/r/{table.code}")).status == 200
            await table.join(["Cy"])
            await table.move()


async def test_a_low_soft_limit_is_raised_so_that_nobody_has_to_make_way(http, tmp_path):
    with with_256_descriptors(tmp_path, "-Sn") as server, ExitStack() as stack:
        oldest, *_ = open_idle(stack, server, b"")
        assert (await http.get(server.url)).status == 200
        oldest.sendall(IDLE["kept alive"])
        assert b"200 OK" in oldest.recv(100)


async def answer_to(server, line, *headers, body=b""):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    if not any(header.startswith(b"Host:") for header in headers):
        headers += (b"Host: localhost",)
    head = [line + b" HTTP/1.1", *headers, b"Connection: close", b"Content-Length: %d" % len(body)]
    writer.write(b"\r\n".join(head) + b"\r\n\r\n" + body)
    answer = await asyncio.wait_for(reader.read(), 5)
    writer.close()
    assert "Traceback" not in server.output
    return int(answer.split()[1]), answer.decode(errors="replace")


@pytest.mark.parametrize("encoding", [b"gzip", b"deflate"])
@pytest.mark.parametrize("path", [b"/api/rooms", b"/api/estimate"])
async def test_a_body_that_cannot_be_unpacked(server, path, encoding):
    status, answer = await answer_to(
        server, b"POST " + path, b"Content-Encoding: " + encoding, body=b"nonsense"
    )
    assert (status, "body is damaged" in answer) == (400, True)


@pytest.mark.parametrize(
    ("body", "status"),
    [(gzip.compress(b"{}")[:14], 400), (gzip.compress(b" " * 10**7), 413)],
    ids=["cut short", "huge"],
)
async def test_a_packed_body_of_the_wrong_size(server, body, status):
    assert (await answer_to(server, b"POST /api/rooms", b"Content-Encoding: gzip", body=body))[0] == status


@pytest.mark.parametrize(
    "host", [b"xn--a", b"xn--a.local", b"\xff", b"a:99999", b"[", b"[x]", b":80", b"a\\b"]
)
@pytest.mark.parametrize("path", [b"/", b"/r/ABCD/qr.svg", b"/api/addresses"])
async def test_a_host_that_is_not_an_address(server, path, host):
    assert (await answer_to(server, b"GET " + path, b"Host: " + host))[0] in (400, 421)


@pytest.mark.parametrize(
    ("line", "header"),
    [
        (b"GET http://xn--a/", b"Accept: */*"),
        (b"GET http://localhost:99999/", b"Accept: */*"),
        (b"GET http://[/", b"Accept: */*"),
        (b"GET /", b"Origin: http://xn--a"),
        (b"GET /", b"Origin: \xff"),
        (b"GET /", b"Cookie: daresay=" + b"\xff" * 32),
        (b"GET /", b"Accept-Language: \xff;q=9.9.9"),
        (b"GET /r/%ff", b"Accept: */*"),
        (b"GET /r/\xff", b"Accept: */*"),
        (b"GET /join?code=%ff%00\xc3\xa9", b"Accept: */*"),
        (b"GET /r/ABCD/qr.svg?at=%ff", b"Accept: */*"),
        (b"POST /api/rooms", b"Content-Encoding: br"),
        (b"POST /api/rooms", b"Expect: \xff"),
    ],
)
async def test_other_garbled_requests_are_not_the_servers_fault(server, line, header):
    assert (await answer_to(server, line, header))[0] < 500


async def test_a_phone_that_falls_silent_is_away_and_one_that_answers_pings_is_not(http, server):
    table = await party(http, server, ["Ann"], ["Bo"])
    # A client answers pings only while it is being read, and Bo's is not.
    frame = await asyncio.wait_for(table[0].socket.receive_json(), 60)
    assert [seat["here"] for seat in frame["room"]["seats"]] == [True, False]
    await table[0].socket.ping()
    await table[1].leave()
    await table[0].act("call-off")
