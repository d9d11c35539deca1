"""What a hosts entry should say. Where the evidence allows two answers, there is no entry, only the reason."""

from collections.abc import Iterable

import netaddr

from ...module_utils._system.hosts_file import HOST_NAME, short
from .._judge.finding import Fix
from .._judge.hosts import Cluster, Host, Section
from .._judge.words import some


class Ambiguous(Exception):
    pass


def is_loopback(address: str) -> bool:
    return bool(netaddr.IPAddress(address.split("%")[0]).is_loopback())


def address_of(cluster: Cluster, host: Host, seen_from: Host) -> str:
    static = [found["address"] for found in host.system.get("addresses", []) if found["static"]]
    if not static:
        seen = f"only {some(host.addresses())}, which is leased" if host.addresses() else "no address but loopback"
        raise Ambiguous(f"{host.name} has {seen}; a hosts entry needs a static one")
    fitting = static
    if cluster.network:
        fitting = _within(static, [cluster.network])
    elif seen_from is not host and len(static) > 1:
        fitting = _within(
            static, [f"{own['address']}/{own['prefix']}" for own in seen_from.system.get("addresses", [])]
        )
    if len(fitting) != 1:
        asked = (
            f"{len(fitting)} of them in {cluster.network}" if cluster.network else "any of which may be the cluster's"
        )
        raise Ambiguous(f"{host.name} has the addresses {some(static, 8)}, {asked}; set scheduler_remediate_network")
    return str(fitting[0])


def full_name(cluster: Cluster, host: Host) -> str:
    """The name that the scheduler knows the host by, which the first name of a hosts line becomes."""
    label = short(host.hostname)
    if not HOST_NAME.match(host.hostname) or label == "localhost":
        raise Ambiguous(f"{host.hostname!r} is not a name that a hosts entry can hold")
    resolver = host.system.get("resolver", {})
    own_answer = (host.lookup(host.hostname) or {}).get("value", {}).get("canonical") or ""
    for names in (
        _recorded_names(cluster, host, label),
        cluster.once("canonical names", lambda: _canonical_names(cluster)).get(label, set()),
        {name for name in (own_answer, host.hostname) if "." in name and short(name) == label},
        {f"{label}.{domain}" for domain in resolver.get("search", [])},
    ):
        valid = sorted({name.lower(): name for name in names if HOST_NAME.match(name)}.values())
        if len(valid) > 1:
            raise Ambiguous(f"{host.name} may be known as {some(valid)}; add the right line to /etc/hosts yourself")
        if valid:
            return valid[0]
    raise Ambiguous(f"nothing shows the full name of {host.name}; add the right line to /etc/hosts yourself")


def entry_fix(cluster: Cluster, on: Host, about: Host, name: str, safety: str, cost: str, also: str = "") -> Fix | str:
    sources = on.system.get("resolver", {}).get("sources", ["files"])
    if "files" not in sources or "dns" in sources[: sources.index("files")]:
        return f"/etc/nsswitch.conf on {on.name} does not put files before dns, so a hosts entry would not help"
    try:
        address = address_of(cluster, about, on)
        names = list(dict.fromkeys(filter(None, [full_name(cluster, about), about.hostname, also])))
    except Ambiguous as problem:
        return str(problem)
    old = some(on.resolves(also or about.hostname)) or None
    args = {"address": address, "names": names}
    return Fix(name, safety, on.name, "hosts_entry", args, f"/etc/hosts: {' '.join(names)}", old, address, cost)


def _within(addresses: list[str], networks: Iterable[str]) -> list[str]:
    return [address for address in addresses if netaddr.all_matching_cidrs(address, list(networks))]


def _recorded_names(cluster: Cluster, host: Host, label: str) -> set[str]:
    names: set[str] = set()
    for server in filter(None, map(cluster.server_of, host.schedulers.values())):
        names |= known_hosts(cluster, server).get(label, set())
    # A daemon that restarted while lookups failed is listed under its bare name, beside its real one.
    qualified = {name for name in names if "." in name}
    return qualified or (names if "gridengine" in host.schedulers or "openpbs" in host.schedulers else set())


def known_hosts(cluster: Cluster, server: Section) -> dict[str, set[str]]:
    """The hosts in a server's own records, by their short names."""
    probe = {"gridengine": "hosts", "htcondor": "server"}.get(server.name, "nodes")
    return cluster.once(("known hosts", server), lambda: _by_label(server.get(probe, {}).get("names", [])))


def _canonical_names(cluster: Cluster) -> dict[str, set[str]]:
    lookups = (outcome for host in cluster.hosts.values() for outcome in host.system.data.get("lookups", {}).values())
    answers = (outcome.get("value", {}).get("canonical") or "" for outcome in lookups)
    return _by_label(name for name in answers if "." in name)


def _by_label(names: Iterable[str]) -> dict[str, set[str]]:
    index: dict[str, set[str]] = {}
    for name in names:
        index.setdefault(short(name), set()).add(name)
    return index
