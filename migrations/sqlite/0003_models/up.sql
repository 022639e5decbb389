-- Whose responses and conversations they are. Several credentials may share one owner.
CREATE TABLE owners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    principal TEXT NOT NULL,
    tenant TEXT NOT NULL,
    workspace TEXT NOT NULL,
    stored_bytes BIGINT NOT NULL DEFAULT 0,
    UNIQUE (principal, tenant, workspace)
);

-- `digest` is of the token, or for a grant the Nostr key or the agent's number.
CREATE TABLE credentials (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner BIGINT NOT NULL,
    holder INTEGER NOT NULL,
    digest BLOB NOT NULL,
    revision BIGINT NOT NULL,
    scopes INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT,
    revoked BOOLEAN NOT NULL,
    requests_per_minute BIGINT,
    sockets BIGINT,
    daily_tokens BIGINT
);
CREATE INDEX credentials_by_digest ON credentials (digest);

-- `spender` is a credential's id, or for a caller that has none its owner's, negated.
CREATE TABLE token_use (
    day BIGINT NOT NULL,
    spender BIGINT NOT NULL,
    tokens BIGINT NOT NULL,
    PRIMARY KEY (day, spender)
) WITHOUT ROWID;

-- Responses that continue one another, and expire together. A conversation is a thread that is listed.
-- One with the resident agent has a `topic`: the other agent's number, then its name for the thread of mail.
CREATE TABLE threads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner BIGINT NOT NULL,
    conversation BOOLEAN NOT NULL,
    archived BOOLEAN NOT NULL,
    typed BOOLEAN NOT NULL,
    voice BOOLEAN NOT NULL,
    active_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    title BLOB NOT NULL,
    topic BLOB
);
CREATE INDEX conversations_by_activity ON threads (owner, archived, active_at, id) WHERE conversation;
CREATE INDEX threads_by_topic ON threads (owner, topic) WHERE topic IS NOT NULL;
CREATE INDEX threads_by_expiry ON threads (expires_at);

-- `items` holds this turn's alone. A `name` starts with its time, so new ones land together.
CREATE TABLE responses (
    id INTEGER PRIMARY KEY,
    name BLOB NOT NULL,
    thread BIGINT NOT NULL,
    parent BLOB,
    size BIGINT NOT NULL,
    items TEXT NOT NULL,
    echo TEXT NOT NULL,
    UNIQUE (name)
);
CREATE INDEX responses_by_thread ON responses (thread);

-- `terms` lists its rows in `postings`. `embedded_with` names the model of its vector, or is 0.
CREATE TABLE utterances (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    thread BIGINT NOT NULL,
    owner BIGINT NOT NULL,
    by_user BOOLEAN NOT NULL,
    voice BOOLEAN NOT NULL,
    at BIGINT NOT NULL,
    embedded_with BIGINT NOT NULL,
    words BLOB NOT NULL,
    terms BLOB NOT NULL
);
CREATE INDEX utterances_by_thread ON utterances (thread, id);
CREATE INDEX utterances_by_embedding ON utterances (embedded_with);

-- A term is a hash of a word and its owner, so a search reads nobody else's rows.
CREATE TABLE postings (
    term BIGINT NOT NULL,
    utterance BIGINT NOT NULL,
    thread BIGINT NOT NULL,
    PRIMARY KEY (term, utterance)
) WITHOUT ROWID;

CREATE TABLE vectors (
    owner BIGINT NOT NULL,
    utterance BIGINT NOT NULL,
    thread BIGINT NOT NULL,
    model BIGINT NOT NULL,
    vector BLOB NOT NULL,
    PRIMARY KEY (owner, utterance)
) WITHOUT ROWID;

-- How many messages in a row each agent has sent to the resident agent.
CREATE TABLE streaks (
    agent INTEGER PRIMARY KEY,
    length BIGINT NOT NULL,
    last_at BIGINT NOT NULL
);
