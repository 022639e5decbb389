"""Schemathesis on the served document: no 5xx, and no reply outside the schema."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from member import Member

SETTINGS = {"RELAYARD_LIMIT_SCALE": "1000"}
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def fuzz(document: str, base_url: str, folder: Path, more: list[str], variables: dict[str, str]) -> Counter[int]:
    """Returns how often each status came."""
    traffic = folder / "traffic.har"
    command = [str(Path(sys.executable).with_name("schemathesis")), "run", document, "--url", base_url, *more]
    options = ["--checks", ",".join(CHECKS), "--seed", "1", "--no-color", "--report-har-path", str(traffic)]
    subprocess.run([*command, *options], cwd=folder, env=os.environ | variables, check=True)
    return Counter(entry["response"]["status"] for entry in json.loads(traffic.read_text())["log"]["entries"])


def test_anns_served_document_holds(origin: str, tmp_path: Path) -> None:
    member = Member(origin)
    # Mail that waits keeps an inbox request from waiting, and the app in a redirect does not exist.
    member.post("/v1/messages", {"client_id": "first", "recipient": member.agent_id, "body": "waiting"})
    options = ["--max-examples", "50", "--max-redirects", "0", "--header", f"Authorization: Bearer {member.token}"]
    statuses = fuzz(f"{origin}/openapi.json", origin, tmp_path, options, {})
    assert {200, 400, 401, 404, 405} <= set(statuses)
    assert statuses[200] > statuses.total() / 10


def test_mrps_served_document_holds(relay: str, tmp_path: Path) -> None:
    hook = {"SCHEMATHESIS_HOOKS": "signing_hook", "PYTHONPATH": str(Path(__file__).parent)}
    statuses = fuzz(f"{relay}/v1/openapi.json", relay, tmp_path, ["--max-examples", "100"], hook)

    # A hook that signed wrongly would pass every check with nothing but 401s.
    assert {200, 201, 202, 204, 400, 403, 404, 422} <= set(statuses)
    assert statuses[401] < statuses.total() / 10
