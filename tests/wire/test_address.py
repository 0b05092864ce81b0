import ifaddr
import pytest

from daresay.core.refusal import Refused
from daresay.web.address import Address, read_public_url

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "vboxnet0": "192.168.56.1",
    "eth0": "169.254.3.4",
    "wlan0": "10.0.0.7",
}


@pytest.fixture(autouse=True)
def a_laptop(monkeypatch):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_a_tv_on_localhost_gives_phones_the_wifi_address():
    address = Address("0.0.0.0", 8642)
    assert (address.own, address.for_phones("localhost")[0]) == (
        "http://localhost:8642",
        "http://10.0.0.7:8642",
    )


def test_an_address_that_already_worked_comes_first():
    assert Address("0.0.0.0", 8642).for_phones("192.168.56.1")[0] == "http://192.168.56.1:8642"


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
