"""A private nginx, which serves sites under paths of one host name with `deploy/nginx-path.conf`."""

import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.helpers.servers import free_port, wait_until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
EXAMPLE = Path(__file__).parents[2] / "deploy/nginx-path.conf"
BASE_PATH = "/puzzles/crumble"
UNDER_A_PATH = {"base_path": BASE_PATH, "trusted_proxies": "127.0.0.1"}
"""As `settings_changes`, this puts `address` behind nginx, and every client under the path."""

SETTINGS = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    log_format requests '$request';
    server {{
        listen 127.0.0.1:{port} {tls};
        access_log strays.log requests;
        location = /favicon.ico {{ access_log off; return 404; }}  # browsers ask for it unbidden
        {locations}
    }}
}}
"""
NOT_OURS = "location / { return 404; }"
WITH_TLS = "ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem"
MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1 "
    "-keyout key.pem -out certificate.pem"
)


@contextmanager
def nginx_before(servers, *, tls=False):
    """Yields its origin. `servers` has an address for each base path. A request under none is an error."""
    if not NGINX:
        pytest.skip("nginx is not installed.")
    port = free_port()
    locations = [
        EXAMPLE.read_text().replace(BASE_PATH, base).replace("http://127.0.0.1:8000", address)
        for base, address in servers.items()
    ]
    if "" not in servers:
        locations.append(NOT_OURS)

    def listens():
        assert process.poll() is None, "nginx stopped"
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    with TemporaryDirectory(prefix="crumble-nginx-") as folder:
        if tls:
            subprocess.run(MAKE_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        settings = SETTINGS.format(port=port, tls=WITH_TLS if tls else "", locations="\n".join(locations))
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
