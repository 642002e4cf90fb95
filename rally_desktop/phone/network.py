"""This machine's addresses, in the order in which a phone is likely to reach them."""

import re
from ipaddress import IPv4Address, IPv4Network

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|lx[cd]|podman|cni|tun|tap|utun|wg|zt|ppp|ipsec|bridge|awdl)"
    r"|vpn|virtual|vbox|vmware|hyper-v|wsl|tailscale|wireguard|wintun|zerotier|nordlynx|hamachi"
    r"|tunnel|anyconnect|pangp|bluetooth",
    re.IGNORECASE,
)
_HOME_RANGES = [*map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"))]
"""Routers favour the first, and containers the last."""
_NO_NEIGHBOURS = 30
"""A prefix this long is a link between two ends."""


def addresses() -> list[str]:
    """The home network's first, and loopback last. Never empty."""
    import ifaddr

    ranks = {
        ip.ip: _rank(IPv4Address(ip.ip), ip.network_prefix, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    return sorted(ranks, key=ranks.__getitem__) or ["127.0.0.1"]


def _rank(address: IPv4Address, prefix: int, adapter: str) -> tuple[object, ...]:
    virtual = bool(_VIRTUAL.search(adapter)) or prefix >= _NO_NEIGHBOURS
    outside = [address not in network for network in _HOME_RANGES]
    # A machine that ends in .1 is usually the router of a network that it made for itself.
    own_network = address.packed[-1] == 1
    return address.is_loopback, address.is_link_local, virtual, all(outside), own_network, outside
