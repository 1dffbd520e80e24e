"""The addresses at which students can reach this server."""

import ipaddress
import re
import time
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

from quizapp.core.database import write_transaction
from quizapp.core.models import Teacher
from quizapp.lessons.interface import Refusal

EVERY_INTERFACE = "0.0.0.0"
_VIRTUAL = re.compile(r"docker|^br-|^bridge|veth|virbr|vbox|virtual|vmnet|vmware|tun|tap|vpn", re.I)
_LOOK_EVERY_SECONDS = 3
_MAX_ADDRESS_LENGTH = 270  # The longest host name, with a scheme and a port.


def of_machine(host: str, port: int) -> list[str]:
    """The likeliest first. Found by listing the interfaces, never by connecting outward."""
    hosts = (
        _interfaces(int(time.monotonic() / _LOOK_EVERY_SECONDS))
        if host == EVERY_INTERFACE
        else [host]
    )
    return [origin(found, port) for found in hosts or ["127.0.0.1"]]


def origin(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


@lru_cache(maxsize=1)
def _interfaces(_period: int) -> list[str]:
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    found.append((bool(_VIRTUAL.search(adapter.nice_name)), ip.ip))
    return [ip for _, ip in sorted(found, key=lambda pair: pair[0])]


def is_local_only(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return ip.is_loopback or ip.is_unspecified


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
    """The address in the teacher's own browser is known to work, unless it is only local."""
    choices = of_machine(*current_app.config["LISTENING_ON"])
    own = request.host_url.rstrip("/")
    if len(own) <= _MAX_ADDRESS_LENGTH and not is_local_only(own):
        # Behind HTTPS, the machine's own addresses would lead students round it.
        others = [] if request.is_secure else choices
        choices = [own, *(c for c in others if c != own and not is_local_only(c))]
    given = _last_given(teacher)
    if given and given in choices:
        return Addresses(given, tuple(choices), None)
    return Addresses(choices[0], tuple(choices), given)


def _last_given(teacher: Teacher) -> str | None:
    """No student can have used an address that works on this computer only."""
    return teacher.address if teacher.address and not is_local_only(teacher.address) else None


def give_out(teacher: Teacher) -> str:
    """The address for a lobby or for printed cards. The first one given out is remembered."""
    current = for_teacher(teacher).current
    if _last_given(teacher) is None and current != teacher.address:
        _remember(teacher, current)
    return current


def choose(teacher: Teacher, address: str) -> None:
    if address not in for_teacher(teacher).choices:
        raise Refusal("unknown_address")
    _remember(teacher, address)


def _remember(teacher: Teacher, address: str) -> None:
    with write_transaction():
        teacher.address = address
