"""Starts the binary that `cargo xtask interop` names in SERVER_BINARY."""

import os
import subprocess
from collections.abc import Iterator

import pytest
import trustme


@pytest.fixture(scope="session")
def authority() -> trustme.CA:
    """A certificate authority that the server trusts."""
    return trustme.CA()


@pytest.fixture(scope="module")
def origin(
    tmp_path_factory: pytest.TempPathFactory, authority: trustme.CA, request: pytest.FixtureRequest
) -> Iterator[str]:
    """A fresh server, which is also ANN's base URL, with the module's SETTINGS as its variables."""
    folder = tmp_path_factory.mktemp("relay")
    authority.cert_pem.write_to_path(folder / "authority.pem")
    any_port = "127.0.0.1:0"
    command = [os.environ["SERVER_BINARY"], "serve", "--data", "data", "--listen", any_port, "--admin-listen", any_port]
    variables = {"SSL_CERT_FILE": "authority.pem", **request.module.SETTINGS}
    with subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield next(line.split()[1] for line in server.stdout if line.split()[0] == "ANN")
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.fixture(scope="module")
def relay(origin: str) -> str:
    """MRP's base URL."""
    return f"{origin}/mrp"
