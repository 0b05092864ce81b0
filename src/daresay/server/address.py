"""Where this server is, as its own machine and as a guest's phone would name it."""

import ipaddress
import re
import socket
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import ifaddr
from yarl import URL

from daresay.core.message import say
from daresay.core.refusal import Refused

_EVERY_INTERFACE = ("", "0.0.0.0", "::")
_TUNNEL = re.compile(r"tun|tap|wg|wireguard|zt|zerotier|tailscale|vpn|ppp|ipsec", re.I)
_BRIDGE = re.compile(
    r"docker|podman|cni|flannel|br-|br\d|bridge|veth|vnic|vmnet|vmware|vbox|virtual|wsl|hyper-v", re.I
)
_HOME_NAMES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_ROUTERS_DOMAIN = "fritz.box"  # which is also a public one, so that other names in it may be anyone's
_FAR_AWAY = "192.0.2.1"  # kept for documentation, so only the default route leads there


def on_default_route() -> str | None:
    """The address that this machine would reach the internet from. Connecting UDP sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((_FAR_AWAY, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def local_addresses(adapters: Iterable[ifaddr.Adapter], default: str | None) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home Wi-Fi first."""
    ranked = []
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = ipaddress.ip_address(ip.ip)
            if address.is_loopback or address.is_link_local:
                continue
            # A VPN takes the default route and leads to no phone. A bridge that has it is the real network.
            name, is_default = adapter.nice_name, ip.ip == default
            is_virtual = bool(_TUNNEL.search(name) or (_BRIDGE.search(name) and not is_default))
            is_homely = ip.ip.startswith("192.168.")
            ranked.append((is_virtual, not is_default, not address.is_private, not is_homely, ip.ip))
    return [address for *_, address in sorted(ranked)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"


def read_public_url(text: str) -> URL:
    try:
        url = URL(text)
    except ValueError:
        url = URL()
    if (
        url.scheme not in ("http", "https")
        or not url.host
        or url.query
        or not re.fullmatch(r"[\w./~-]*", url.raw_path)
    ):
        raise Refused(
            "bad_url", say("--public-url needs a whole address, such as https://example.org/daresay.")
        )
    return url


@dataclass
class Address:
    host: str
    port: int
    public: URL | None = None

    @property
    def prefix(self) -> str:
        """The path that every link starts with."""
        return self.public.raw_path.rstrip("/") if self.public else ""

    @property
    def is_on_the_internet(self) -> bool:
        """Whether its public address is one that strangers could reach."""
        name = (self.public and self.public.host) or ""
        try:
            return ipaddress.ip_address(name).is_global
        except ValueError:
            return "." in name and not name.endswith((*_HOME_NAMES, f".{_ROUTERS_DOMAIN}"))

    @property
    def own(self) -> str:
        """For a browser on this machine."""
        return self._at("localhost" if self.host in _EVERY_INTERFACE else self.host)

    def for_phones(self, reached_at: URL | None = None) -> list[str]:
        """The addresses to give guests, best first. There are none if only this machine can connect."""
        if self.public:
            return [str(self.public).rstrip("/")]
        if self.host in _EVERY_INTERFACE:
            hosts = local_addresses(ifaddr.get_adapters(), on_default_route())
        else:
            hosts = [] if is_loopback(self.host) else [self.host]
        addresses = [self._at(host) for host in hosts]
        # An address that one device has just reached us by is the surest guess for the others.
        if (
            reached_at
            and (name := reached_at.host)
            and not is_loopback(name)
            and name not in _EVERY_INTERFACE
        ):
            addresses.insert(0, str(reached_at.origin()))
        return list(dict.fromkeys(addresses))

    def answers_to(self, name: str) -> bool:
        """Whether a Host header can be ours. Any other is a site that has pointed its own name at us."""
        try:
            ipaddress.ip_address(name)
        except ValueError:
            machine = socket.gethostname().partition(".")[0].lower()
            known = (self.host, self.public and self.public.host, f"{machine}.{_ROUTERS_DOMAIN}")
            # A dot at the end makes no other name of it, except that one word is then a public domain.
            whole = name.removesuffix(".")
            return whole in known or "." not in name or whole.endswith(_HOME_NAMES) or is_loopback(name)
        return True

    def visitor(self, peer: str, headers: Mapping[str, str]) -> str:
        """The address that limits are counted for. Only a proxy on this machine is believed about it."""
        if self.public and is_loopback(peer):
            return headers.get("X-Forwarded-For", peer).rpartition(",")[2].strip()
        return peer

    def _at(self, host: str) -> str:
        return str(URL.build(scheme="http", host=host, port=self.port)) + self.prefix


class TunnelAddress(Address):
    """Where a tunnel brings guests from elsewhere. They all come from this machine, which earns no trust."""

    def answers_to(self, name: str) -> bool:
        return self.public is not None and name == self.public.host

    def visitor(self, peer: str, headers: Mapping[str, str]) -> str:
        try:
            guest = ipaddress.ip_address(headers.get("CF-Connecting-IP", ""))
        except ValueError:
            return ""
        # One household has a whole network of the newer addresses.
        return str(guest if guest.version == 4 else ipaddress.ip_network((guest, 64), strict=False))
