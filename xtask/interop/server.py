"""Runs the binary that `cargo xtask interop` names in SERVER_BINARY."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def serve(folder: Path, variables: dict[str, str], *flags: str) -> Iterator[str]:
    """Gives the server's origin."""
    any_port = "127.0.0.1:0"
    command = [os.environ["SERVER_BINARY"], "serve", "--data", "data", "--listen", any_port, "--admin-listen", any_port]
    with subprocess.Popen([*command, *flags], cwd=folder, env=variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield next(line.split()[1] for line in server.stdout if line.split()[0] == "ANN")
        finally:
            server.terminate()
    assert server.returncode == 0


def credential(folder: Path) -> str:
    command = [os.environ["SERVER_BINARY"], "credential", "create", "--data", "data", "--principal", "interop"]
    return subprocess.check_output(command, cwd=folder, text=True).strip()


def readme_block(holding: str) -> str:
    """The README's first block of code that holds this text."""
    blocks = Path(__file__).parents[2].joinpath("README.md").read_text().split("```")[1::2]
    return next(block for block in blocks if holding in block).split("\n", 1)[1]
