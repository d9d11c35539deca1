"""The host's addresses, asked of the kernel: `ip` may be missing, and anything else goes through the resolver."""

import socket
import struct
from typing import Any, Dict, Iterator, List, Tuple

from .._core import budget
from .processes import read_proc

_GET_ADDRESSES, _NEW_ADDRESS, _DUMP_REQUEST = 22, 20, 0x301
_ADDRESS, _LOCAL = 1, 2
_PERMANENT = 0x80
_GLOBAL_SCOPE = 0
_MAX_ADDRESSES = 32
_USUAL_MTU = "1500"


def own_addresses() -> List[Dict[str, Any]]:
    """Addresses that are neither loopback nor link-local. `static` is false for a lease from DHCP or SLAAC."""
    budget.waiting_on("the kernel's address table")
    found = []
    for body in _dump():
        family, prefix, flags, scope, index = struct.unpack_from("BBBBI", body)
        attributes = dict(_records(body[8:], "HH", 4))
        packed = attributes.get(_LOCAL) or attributes.get(_ADDRESS)
        address = socket.inet_ntop(family, packed) if packed and family in (socket.AF_INET, socket.AF_INET6) else ""
        if address and scope == _GLOBAL_SCOPE and not address.startswith("169.254."):
            interface = socket.if_indextoname(index)
            found.append(
                {"address": address, "prefix": prefix, "interface": interface, "static": bool(flags & _PERMANENT)}
            )
            mtu = read_proc(f"/sys/class/net/{interface}/mtu").strip()
            found[-1].update({"mtu": int(mtu)} if mtu not in ("", _USUAL_MTU) else {})
    return found[:_MAX_ADDRESSES]


def _dump() -> Iterator[bytes]:
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, socket.NETLINK_ROUTE) as kernel:
        kernel.send(struct.pack("IHHII8x", 24, _GET_ADDRESSES, _DUMP_REQUEST, 1, 0))
        while True:
            for kind, body in _records(kernel.recv(1 << 16), "IH", 16):
                if kind != _NEW_ADDRESS:
                    return
                yield body


def _records(data: bytes, header: str, header_size: int) -> Iterator[Tuple[int, bytes]]:
    while len(data) >= header_size:
        length, kind = struct.unpack_from(header, data)
        yield kind, data[header_size:length]
        data = data[max(header_size, (length + 3) & ~3) :]
