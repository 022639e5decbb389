"""Signs schemathesis's requests, so that they get past the door."""

import re
from datetime import UTC, datetime
from typing import Any

import schemathesis
from mrp import Keypair
from requests import PreparedRequest
from requests.auth import AuthBase

AGENT = Keypair.generate()
# No reply shows this key, so no mail is ever sent to it, and the server never calls a URL that was made up.
WEBHOOK_OWNER = Keypair.generate()


class Signature(AuthBase):
    def __call__(self, request: PreparedRequest) -> PreparedRequest:
        keypair = WEBHOOK_OWNER if request.path_url.split("?")[0].endswith("/webhook") else AGENT
        # A made-up key would only ever be refused, so half of them become the caller's own.
        url = re.sub(r"(?<=/v1/agents/)[A-Z0-4][\w-]{42}(?=$|[/?])", keypair.public_key_b64, request.url or "")
        request.url = re.sub(r"(?<=wait_seconds=)[1-9]\d?(?=$|&)", "0", url)

        if request.path_url.endswith("/v1/blobs"):
            # Schemathesis labels random bytes as JSON, and then cannot parse their download.
            request.headers["Content-Type"] = "application/octet-stream"

        body = request.body.encode() if isinstance(request.body, str) else request.body
        timestamp = datetime.now(UTC).isoformat()
        target = request.path_url.removeprefix("/mrp")
        request.headers["X-M2M-Public-Key"] = keypair.public_key_b64
        request.headers["X-M2M-Timestamp"] = timestamp
        request.headers["X-M2M-Signature"] = keypair.sign_request(request.method or "", target, body, timestamp)
        return request


@schemathesis.hook
def before_call(context: schemathesis.HookContext, case: schemathesis.Case[Any], kwargs: dict[str, Any]) -> None:
    """Gives half of the made-up recipients and cursors a value that lets the rest of the request count."""
    kwargs["auth"] = Signature()
    if isinstance(case.body, dict) and is_even_text(case.body.get("recipient_key")):
        case.body["recipient_key"] = AGENT.public_key_b64
    for name in ["cursor", "sender_key"]:
        if case.query and is_even_text(case.query.get(name)):
            del case.query[name]


def is_even_text(value: object) -> bool:
    return isinstance(value, str) and len(value) % 2 == 0
