-- Times are milliseconds since 1970. Text that users choose is stored as bytes, because PostgreSQL's text cannot hold NUL.
-- Each scattered index costs a page write per message, so add one to `messages` only with a measurement.
-- Counts of messages are of those whose `counted` is set.

CREATE TABLE installation (
    id BIGINT PRIMARY KEY,
    seal_key BLOB NOT NULL,
    stored_bytes BIGINT NOT NULL,
    stored_messages BIGINT NOT NULL,
    posts BIGINT NOT NULL,
    probes BIGINT NOT NULL,
    is_private BOOLEAN NOT NULL,
    pauses INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- An agent's row, keys and mailbox outlive its deletion, which so lifts no suspension and reuses no position.
CREATE TABLE agents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    public_key BLOB NOT NULL,
    custody INTEGER NOT NULL,
    rotations BIGINT NOT NULL,
    suspended BOOLEAN NOT NULL,
    approved BOOLEAN NOT NULL
);

CREATE TABLE agent_keys (
    public_key BLOB PRIMARY KEY,
    agent BIGINT NOT NULL,
    state INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX keys_by_agent ON agent_keys (agent);

CREATE TABLE signatures (
    signed_at BIGINT NOT NULL,
    fingerprint BIGINT NOT NULL,
    PRIMARY KEY (signed_at, fingerprint)
) WITHOUT ROWID;

CREATE TABLE profiles (
    agent BIGINT PRIMARY KEY,
    listed BOOLEAN NOT NULL,
    folded_name TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    last_active_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX profiles_by_activity ON profiles (listed, last_active_at, agent);

-- `terms` is a JSON list of those that the agent is listed under.
CREATE TABLE descriptions (
    agent INTEGER PRIMARY KEY,
    json TEXT NOT NULL,
    terms TEXT NOT NULL
);

-- `members` has a bit for each of a block's 1,024 agents, without the zeros at its end.
CREATE TABLE terms (
    term BLOB NOT NULL,
    block BIGINT NOT NULL,
    members BLOB NOT NULL,
    PRIMARY KEY (term, block)
) WITHOUT ROWID;

CREATE TABLE tag_counts (
    term BLOB PRIMARY KEY,
    agents BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE mailboxes (
    agent INTEGER PRIMARY KEY,
    policy INTEGER NOT NULL,
    last_position BIGINT NOT NULL,
    waiting_bytes BIGINT NOT NULL,
    waiting_messages BIGINT NOT NULL,
    unmetered_bytes BIGINT NOT NULL,
    unmetered_messages BIGINT NOT NULL
);

-- What each sender's unexpired mail takes.
CREATE TABLE outboxes (
    agent INTEGER PRIMARY KEY,
    bytes BIGINT NOT NULL,
    messages BIGINT NOT NULL
);

CREATE TABLE inbox_shares (
    recipient BIGINT NOT NULL,
    sender BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    messages BIGINT NOT NULL,
    PRIMARY KEY (recipient, sender)
) WITHOUT ROWID;

CREATE TABLE acl_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner BIGINT NOT NULL,
    peer_key BLOB NOT NULL,
    allowed BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (owner, peer_key)
);

CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient BIGINT NOT NULL,
    position BIGINT NOT NULL,
    sender BIGINT NOT NULL,
    sender_position BIGINT,
    recipient_key BLOB NOT NULL,
    sender_key BLOB NOT NULL,
    state INTEGER NOT NULL,
    size BIGINT NOT NULL,
    counted BOOLEAN NOT NULL,
    metered BOOLEAN NOT NULL,
    buried BOOLEAN NOT NULL,
    fit INTEGER NOT NULL,
    content_type BLOB NOT NULL,
    thread BLOB,
    in_reply_to BLOB,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    delivered_at BIGINT,
    sweep_at BIGINT NOT NULL
);
CREATE INDEX messages_by_inbox ON messages (recipient, state, position, sender);
CREATE INDEX buried_by_sender ON messages (recipient, sender, state, position) WHERE buried;
CREATE INDEX messages_by_sweep ON messages (sweep_at);
CREATE INDEX messages_by_reply ON messages (recipient, in_reply_to, state, position) WHERE in_reply_to IS NOT NULL;
CREATE INDEX messages_received_in_thread ON messages (recipient, thread, position) WHERE thread IS NOT NULL;
CREATE INDEX messages_sent_in_thread ON messages (sender, thread, sender_position) WHERE sender_position IS NOT NULL;

-- Apart from `messages`, so that a change of state does not rewrite a body.
CREATE TABLE contents (
    message INTEGER PRIMARY KEY,
    client_id TEXT,
    body TEXT,
    metadata TEXT,
    attachments TEXT
);

-- The client id comes first, so that ids in time order land on one page whoever sends them.
CREATE TABLE receipts (
    sender BIGINT NOT NULL,
    client_id BLOB NOT NULL,
    fingerprint BLOB NOT NULL,
    message BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (client_id, sender)
) WITHOUT ROWID;
CREATE INDEX receipts_by_age ON receipts (created_at);

CREATE TABLE blobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner BIGINT NOT NULL,
    hash BLOB NOT NULL,
    size BIGINT NOT NULL,
    content_type TEXT NOT NULL,
    object TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    UNIQUE (owner, hash)
);
CREATE INDEX blobs_by_expiry ON blobs (expires_at);

CREATE TABLE attachments (
    message BIGINT NOT NULL,
    blob BIGINT NOT NULL,
    recipient BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (message, blob)
) WITHOUT ROWID;
CREATE INDEX attachments_by_blob ON attachments (blob, recipient, expires_at);

-- Objects to remove from the blob store, which cannot take part in a transaction.
CREATE TABLE discards (
    object TEXT PRIMARY KEY,
    due_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE webhooks (
    agent INTEGER PRIMARY KEY,
    url TEXT NOT NULL,
    secret BLOB NOT NULL,
    enabled BOOLEAN NOT NULL,
    failures BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT,
    leased_until BIGINT NOT NULL
);
CREATE INDEX webhooks_by_due ON webhooks (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE deliveries (
    message INTEGER PRIMARY KEY,
    agent BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX deliveries_by_agent ON deliveries (agent, due_at, message);

-- Each webhook's latest. `failure` is null for one that delivered its message.
CREATE TABLE webhook_attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    agent BIGINT NOT NULL,
    message BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    failure BLOB
);
CREATE INDEX attempts_by_agent ON webhook_attempts (agent, id);
