"""Name servers that know no name, and name servers that never reply. Returns once they listen."""

import argparse
import os
import select
import socket

HEADER_BYTES = 12
NXDOMAIN = 3


def listen(address: str) -> socket.socket:
    server = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    server.bind((address, 53))
    return server


def no_such_name(query: bytes) -> bytes:
    """The query itself, marked as an authoritative answer from a recursive server."""
    return query[:2] + bytes([query[2] | 0x84, 0x80 | NXDOMAIN]) + query[4:]


def serve(answering: list[socket.socket], silent: list[socket.socket]) -> None:
    while True:
        for server in select.select(answering + silent, [], [])[0]:
            query, client = server.recvfrom(4096)
            if server in answering and len(query) > HEADER_BYTES:
                server.sendto(no_such_name(query), client)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answering", nargs="*", default=[], type=listen, metavar="ADDRESS")
    parser.add_argument("--silent", nargs="*", default=[], type=listen, metavar="ADDRESS")
    arguments = parser.parse_args()
    if os.fork() == 0:
        os.setsid()
        os.closerange(0, 3)
        serve(arguments.answering, arguments.silent)


if __name__ == "__main__":
    main()
