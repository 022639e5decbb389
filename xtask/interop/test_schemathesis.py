"""Schemathesis on the served document: no 5xx, and no reply outside the schema."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

SETTINGS = {"RELAYARD_LIMIT_SCALE": "1000"}
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def test_the_served_document_holds(relay: str, tmp_path: Path) -> None:
    traffic = tmp_path / "traffic.har"
    command = [str(Path(sys.executable).with_name("schemathesis")), "run", f"{relay}/v1/openapi.json", "--url", relay]
    options = ["--checks", ",".join(CHECKS), "--max-examples", "100", "--seed", "1", "--no-color"]
    hook = {"SCHEMATHESIS_HOOKS": "signing_hook", "PYTHONPATH": str(Path(__file__).parent)}
    subprocess.run([*command, *options, "--report-har-path", traffic], cwd=tmp_path, env=os.environ | hook, check=True)

    # A hook that signed wrongly would pass every check with nothing but 401s.
    statuses = Counter(entry["response"]["status"] for entry in json.loads(traffic.read_text())["log"]["entries"])
    print(statuses)
    assert {200, 201, 202, 204, 400, 403, 404, 422} <= set(statuses)
    assert statuses[401] < statuses.total() / 10
