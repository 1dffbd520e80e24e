"""The addresses at which students can reach this server."""

import re
import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

from quizapp.core import access
from quizapp.core.database import write_transaction
from quizapp.core.models import Teacher
from quizapp.lessons.interface import Refusal

EVERY_INTERFACE = "0.0.0.0"
_VIRTUAL = re.compile(r"docker|^br-|^bridge|veth|virbr|vbox|virtual|vmnet|vmware|tun|tap|vpn", re.I)
_CACHE_SECONDS = 3
_MAX_ADDRESS_LENGTH = 270  # The longest host name, with a scheme and a port.


def of_machine(host: str, port: int) -> list[str]:
    """List this machine's addresses, likeliest first, without ever connecting outward."""
    period = int(time.monotonic() / _CACHE_SECONDS)
    hosts = _interfaces(period) if host == EVERY_INTERFACE else [host]
    return [origin(found, port) for found in hosts or ["127.0.0.1"]]


def origin(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


@lru_cache(maxsize=1)
def _interfaces(_period: int) -> list[str]:
    """List the network's addresses, real adapters first. A new `_period` expires the cache."""
    real_first = sorted(ifaddr.get_adapters(), key=lambda a: bool(_VIRTUAL.search(a.nice_name)))
    ips = (ip_address(ip.ip) for a in real_first for ip in a.ips if isinstance(ip.ip, str))
    return [str(ip) for ip in ips if not (ip.is_loopback or ip.is_link_local)]


def is_local_only(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        ip = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return ip.is_loopback or ip.is_unspecified


def on_this_computer() -> str | None:
    """Return the address that the app's own computer uses, if it came by the network's instead.

    A browser keeps the two addresses' cookies apart.
    """
    host, port = current_app.config["LISTENING_ON"]
    by_network = request.host_url.rstrip("/")
    is_own = host == EVERY_INTERFACE and by_network == origin(request.remote_addr or "", port)
    return origin("127.0.0.1", port) if is_own and not is_local_only(by_network) else None


@dataclass(frozen=True)
class Addresses:
    current: str
    choices: tuple[str, ...]
    changed_from: str | None
    """The address that students were last given, if this machine no longer has it."""

    @property
    def local_only(self) -> bool:
        return is_local_only(self.current)


def for_teacher(teacher: Teacher) -> Addresses:
    """Return the addresses to offer. The teacher's own comes first, as it is known to work."""
    choices = of_machine(*current_app.config["LISTENING_ON"])
    own = access.sender().host_url.rstrip("/")
    if len(own) <= _MAX_ADDRESS_LENGTH and not is_local_only(own):
        # Behind HTTPS, the machine's own addresses would lead students round it.
        others = [] if own.startswith("https:") else choices
        choices = [own, *(c for c in others if c != own and not is_local_only(c))]
    given = _last_given(teacher)
    if given and given in choices:
        return Addresses(given, tuple(choices), None)
    return Addresses(choices[0], tuple(choices), given)


def _last_given(teacher: Teacher) -> str | None:
    """Return the address that students were last given, unless it is only local."""
    return teacher.address if teacher.address and not is_local_only(teacher.address) else None


def give_out(teacher: Teacher) -> str:
    """Return the address for a lobby or for printed cards, and store the first one given out."""
    current = for_teacher(teacher).current
    if _last_given(teacher) is None and current != teacher.address:
        _store(teacher, current)
    return current


def choose(teacher: Teacher, address: str) -> None:
    """Store the address for a teacher's classes. A shared class shows its owner's."""
    if address not in for_teacher(teacher).choices:
        raise Refusal("unknown_address")
    with write_transaction():
        for each in {teacher, *(shared.teacher for shared in teacher.co_taught)}:
            _store(each, address)


def _store(teacher: Teacher, address: str) -> None:
    with write_transaction():
        teacher.address = address
