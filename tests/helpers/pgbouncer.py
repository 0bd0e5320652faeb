"""A private PgBouncer in transaction mode, in front of one database of the private PostgreSQL."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import make_url

from tests.helpers.servers import free_port, wait_until

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
SERVER_CONNECTIONS = 3

# Round robin makes sure that one client's transactions go to different server processes.
SETTINGS = """
[databases]
{url.database} = host={url.host} port={url.port} user={url.username} password={url.password}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = plain
auth_file = users.txt
pool_mode = transaction
default_pool_size = {connections}
server_round_robin = 1
"""


@contextmanager
def pgbouncer_before(database_url):
    """Yields the URL to use in place of the database's own."""
    url, port = make_url(database_url), free_port()
    user = "nobody" if os.geteuid() == 0 else None

    def listens():
        assert process.poll() is None, "PgBouncer stopped"
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    with TemporaryDirectory(prefix="crumble-pgbouncer-") as folder:
        settings = SETTINGS.format(url=url, port=port, connections=SERVER_CONNECTIONS)
        Path(folder, "pgbouncer.ini").write_text(settings)
        Path(folder, "users.txt").write_text(f'"{url.username}" "{url.password}"\n')
        if user:
            shutil.chown(folder, user)
        process = subprocess.Popen([PGBOUNCER, "--quiet", "pgbouncer.ini"], cwd=folder, user=user)
        try:
            wait_until(listens, "PgBouncer")
            yield url.set(port=port).render_as_string(hide_password=False)
        finally:
            process.kill()
            process.wait()
