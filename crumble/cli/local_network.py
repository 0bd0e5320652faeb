"""Finding this computer's address on a home or school network, without sending anything."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Likeliest first: containers and private tunnels mostly take their addresses from the later two.
_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|tap|wg)|virtual|vmware|vpn", re.I)


def private_addresses() -> list[str]:
    """Those of its network adapters, with the one that a phone is likeliest to reach first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if isinstance(each.ip, str) and IPv4Address(each.ip) in network
    ]
    return [address for _, _, address in sorted(found)]
