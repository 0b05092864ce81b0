"""Where this server is, as its own machine and as a guest's phone would name it."""

import ipaddress
import re
from collections.abc import Iterable
from dataclasses import dataclass

import ifaddr
from yarl import URL

from daresay.core.refusal import Refused

_EVERY_INTERFACE = ("", "0.0.0.0", "::")
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtual|tun|tap|wg|zt|tailscale|wsl|vpn", re.I
)
_HOME_NAMES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")


def local_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home Wi-Fi first."""
    ranked = []
    for adapter in adapters:
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not address.is_loopback and not address.is_link_local:
                    virtual = bool(_VIRTUAL.search(adapter.nice_name))
                    ranked.append((virtual, not address.is_private, not ip.ip.startswith("192.168."), ip.ip))
    return [address for *_, address in sorted(ranked)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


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
        raise Refused("bad_url", "--public-url needs a whole address, such as https://example.org/daresay.")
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
    def own(self) -> str:
        """For a browser on this machine."""
        return self._at("localhost" if self.host in _EVERY_INTERFACE else self.host)

    def for_phones(self, reached_as: str = "localhost") -> list[str]:
        """The addresses to give guests, best first. There are none if only this machine can connect."""
        if self.public:
            return [str(self.public).rstrip("/")]
        if self.host not in _EVERY_INTERFACE:
            return [] if is_loopback(self.host) else [self._at(self.host)]
        hosts = local_addresses(ifaddr.get_adapters())
        # An address that one device has just reached us by is the surest guess for the others.
        return [self._at(host) for host in sorted(hosts, key=lambda host: host != reached_as)]

    def answers_to(self, name: str) -> bool:
        """Whether a Host header can be ours. Any other is a site that has pointed its own name at us."""
        try:
            ipaddress.ip_address(name)
        except ValueError:
            known = name == self.host or (self.public is not None and name == self.public.host)
            return known or "." not in name or name.endswith(_HOME_NAMES)
        return True

    def _at(self, host: str) -> str:
        return str(URL.build(scheme="http", host=host, port=self.port)) + self.prefix
