"""The servers that the tests of mail share."""

from collections.abc import Iterator

import pytest
import trustme

from server import serve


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
    with serve(folder, {"SSL_CERT_FILE": "authority.pem", **request.module.SETTINGS}) as url:
        yield url


@pytest.fixture(scope="module")
def relay(origin: str) -> str:
    """MRP's base URL."""
    return f"{origin}/mrp"
