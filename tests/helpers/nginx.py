"""A private nginx, set up with the examples in `deploy/`."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.helpers.servers import free_port, wait_until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
EXAMPLES = Path(__file__).parents[2] / "deploy"
BASE_PATH = "/puzzles/crumble"
UNDER_A_PATH = {"base_path": BASE_PATH, "trusted_proxies": "127.0.0.1"}
"""As `settings_changes`, this puts `address` behind nginx, and every client under the path."""

SETTINGS = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{}}
http {{
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    log_format requests '$request';
    access_log strays.log requests;
    {servers}
}}
"""
OWNERS_SERVER = """
server {{
    listen 127.0.0.1:{port} {tls};
    location = /favicon.ico {{ access_log off; return 404; }}  # browsers ask for it unbidden
    {locations}
}}
"""
NOT_OURS = "location / { return 404; }"
WITH_TLS = "ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem"
MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1 "
    "-keyout key.pem -out certificate.pem"
)


def _under_paths(servers, port, tls):
    example = (EXAMPLES / "nginx-path.conf").read_text()
    locations = [
        example.replace(BASE_PATH, base).replace("http://127.0.0.1:8000", address)
        for base, address in servers.items()
    ]
    if "" not in servers:
        locations.append(NOT_OURS)
    return OWNERS_SERVER.format(port=port, tls=WITH_TLS if tls else "", locations="\n".join(locations))


def _on_a_host_of_its_own(servers, port, _tls):
    """Without TLS, and on ports and a log of the test's own."""
    [address] = servers.values()
    example = re.sub(r"ssl_.*|/var/log/nginx/", "", (EXAMPLES / "nginx.conf").read_text())
    return (
        example.replace("127.0.0.1:8000", address.removeprefix("http://"))
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443 ssl http2", f"listen 127.0.0.1:{port}")
    )


@contextmanager
def nginx_before(servers, *, tls=False, example="nginx-path.conf"):
    """Yields its origin. `servers` has an address for each base path. A request under none is an error."""
    if not NGINX:
        pytest.skip("nginx is not installed.")
    port = free_port()
    lay_out = _on_a_host_of_its_own if example == "nginx.conf" else _under_paths

    def listens():
        assert process.poll() is None, "nginx stopped"
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    with TemporaryDirectory(prefix="crumble-nginx-") as folder:
        if tls:
            subprocess.run(MAKE_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        settings = SETTINGS.format(servers=lay_out(servers, port, tls))
        Path(folder, "nginx.conf").write_text(settings)
        process = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        try:
            wait_until(listens, "nginx")
            yield f"{'https' if tls else 'http'}://127.0.0.1:{port}"
        finally:
            process.kill()
            process.wait()
        strays = [line for line in Path(folder, "strays.log").read_text().splitlines() if " /" in line]
        assert not strays, f"These requests left the base path: {strays}"
