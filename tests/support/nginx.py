"""A real nginx on 127.0.0.1, with the documented configuration and a throw-away certificate."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import unavailable
from tests.support.server import free_port
from tests.support.waiting import eventually

DOCUMENTED = Path(__file__).parents[2] / "docs/nginx.conf"
_SPOOLS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _program(name):
    path = os.pathsep.join((os.environ["PATH"], "/usr/sbin"))
    return shutil.which(name, path=path) or unavailable(f"{name} is not installed.")


def _configuration(folder, host, port, servers, extra):
    """Only names, ports and paths are changed."""
    spools = "".join(f"{name}_temp_path {folder / name};" for name in _SPOOLS)
    changes = {
        "user www-data;": "",
        "/run/nginx.pid": f"{folder}/nginx.pid",
        "/var/log/nginx": str(folder),
        "worker_processes auto;": "",
        "http {": f"http {{ {spools}",
        "127.0.0.1:8051 ": f"127.0.0.1:{servers[0].port} ",
        "127.0.0.1:8052 ": f"127.0.0.1:{servers[-1].port} ",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "server_name states.school.example": f"server_name {host}",
        "states.school.example": f"{host}:{port}",
        "/etc/ssl/quizapp": str(folder),
        "location / {": f"{extra} location / {{",
    }
    text = DOCUMENTED.read_text(encoding="utf-8")
    for documented, here in changes.items():
        assert documented in text
        text = text.replace(documented, here)
    return text


@contextmanager
def in_front_of(servers, folder, host, extra=""):
    """Yield the port that takes HTTPS. The logs are the folder's *.log files."""
    nginx, port = _program("nginx"), free_port()
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "key.pem"]
    certify = [_program("openssl"), "req", "-x509", *key, "-subj", f"/CN={host}"]
    subprocess.run(
        [*certify, "-out", "certificate.pem"], cwd=folder, check=True, capture_output=True
    )
    (folder / "nginx.conf").write_text(_configuration(folder, host, port, servers, extra))
    command = [nginx, "-c", folder / "nginx.conf", "-e", folder / "start.log", "-g", "daemon off;"]

    def is_listening():
        assert process.poll() is None, "nginx did not start."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command) as process:
        try:
            eventually(is_listening)
            yield port
        finally:
            process.terminate()
