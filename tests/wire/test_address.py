import ifaddr
import pytest
from yarl import URL

from daresay.core.refusal import Refused
from daresay.server.address import Address, local_addresses, on_default_route, read_public_url

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "vboxnet0": "192.168.56.1",
    "eth0": "169.254.3.4",
    "bridge100": "192.168.64.1",
    "eth1": "192.168.0.9",
    "wlan0": "10.0.0.7",
    "utun3": "10.8.0.2",
}


@pytest.fixture(autouse=True)
def a_laptop(monkeypatch):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr("daresay.server.address.on_default_route", lambda: "10.0.0.7")


def test_a_tv_on_localhost_gives_phones_the_wifi_address():
    address = Address("0.0.0.0", 8642)
    assert (address.own, address.for_phones(URL("http://localhost:8642"))[0]) == (
        "http://localhost:8642",
        "http://10.0.0.7:8642",
    )


@pytest.mark.parametrize(
    "reached",
    ["http://192.168.56.1:8642", "http://laptop.local:8642", "https://10.1.1.1", "http://[fd00::1]:80"],
)
def test_an_address_that_already_worked_comes_first_and_once(reached):
    first, *others = Address("0.0.0.0", 8642).for_phones(URL(reached))
    assert URL(first).host_port_subcomponent == URL(reached).host_port_subcomponent
    assert first not in others


@pytest.mark.parametrize("reached", ["http://127.0.0.1:1", "http://0.0.0.0:8642", "http://[::1]:8642"])
def test_an_address_that_only_this_computer_can_use_is_not_given_out(reached):
    address = Address("0.0.0.0", 8642)
    assert address.for_phones(URL(reached)) == address.for_phones()


@pytest.mark.parametrize(
    ("default", "best"),
    [
        ("10.0.0.7", ["10.0.0.7", "192.168.0.9"]),
        ("10.8.0.2", ["192.168.0.9", "10.0.0.7"]),
        ("192.168.64.1", ["192.168.64.1", "192.168.0.9"]),
        (None, ["192.168.0.9", "10.0.0.7"]),
    ],
    ids=["one of two networks", "a VPN", "a bridge to the real network", "no internet"],
)
def test_the_default_route_comes_first_and_virtual_networks_last(default, best):
    assert local_addresses(ifaddr.get_adapters(), default)[:2] == best


def test_the_system_says_which_address_a_route_leaves_from(monkeypatch):
    monkeypatch.setattr("daresay.server.address._FAR_AWAY", "127.0.0.1")
    assert on_default_route() == "127.0.0.1"


def test_a_server_for_this_computer_alone_has_no_address_for_phones():
    assert Address("127.0.0.1", 8642).for_phones() == []


def test_the_public_url_comes_before_all():
    address = Address("127.0.0.1", 8642, read_public_url("https://example.org/games/"))
    assert (address.for_phones(), address.prefix) == (["https://example.org/games"], "/games")


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://example.org", "https://", "https://example.org/{a}", "http://["]
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(Refused, match="whole address"):
        read_public_url(url)


@pytest.mark.parametrize("machine", ["NAS", "nas.localdomain"])
def test_under_a_routers_public_domain_it_answers_to_this_machines_name_alone(monkeypatch, machine):
    monkeypatch.setattr("socket.gethostname", lambda: machine)
    names = [
        "nas.localdomain",
        "nas.fritz.box",
        "fritz.box",
        "evil.fritz.box",
        "nas.evil.fritz.box",
        "nas.box",
    ]
    assert list(filter(Address("0.0.0.0", 8642).answers_to, names)) == ["nas.localdomain", "nas.fritz.box"]
    whole = [f"{name}." for name in (*names, "com", "localhost")]
    accepted = ["nas.localdomain.", "nas.fritz.box.", "localhost."]
    assert list(filter(Address("0.0.0.0", 8642).answers_to, whole)) == accepted
