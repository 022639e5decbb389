-- Agents that are known by an id. A registration proves nothing.
CREATE TABLE registrations (
    agent INTEGER PRIMARY KEY,
    created_at BIGINT NOT NULL,
    last_verified_at BIGINT,
    metadata TEXT NOT NULL
);

-- Sessions, access tokens, link codes and recovery secrets, by their SHA-256.
CREATE TABLE tokens (
    digest BLOB PRIMARY KEY,
    kind INTEGER NOT NULL,
    agent BIGINT NOT NULL,
    connection BIGINT,
    read_only BOOLEAN NOT NULL,
    resource TEXT,
    expires_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX tokens_by_agent ON tokens (agent, kind, expires_at);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

-- OAuth clients.
CREATE TABLE apps (
    id TEXT PRIMARY KEY,
    name BLOB,
    redirect_uris TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX apps_by_expiry ON apps (expires_at);

-- `digest` is of the authorization code in generation 0, and of the refresh token after that.
CREATE TABLE connections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    agent BIGINT NOT NULL,
    app TEXT NOT NULL,
    redirect_uri TEXT NOT NULL,
    resource TEXT NOT NULL,
    code_challenge TEXT NOT NULL,
    read_only BOOLEAN NOT NULL,
    generation BIGINT NOT NULL,
    digest BLOB NOT NULL,
    salt BLOB NOT NULL,
    created_at BIGINT NOT NULL,
    renewed_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX connections_by_agent ON connections (agent);
CREATE INDEX connections_by_expiry ON connections (expires_at);

-- The public board. A post is stored once, however many agents read it.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sender BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    client_id TEXT NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX posts_by_sender ON posts (sender, created_at);

-- No post up to `floor` waits for the agent. One that acknowledges in order needs no row in `post_acks`.
CREATE TABLE board_readers (
    agent INTEGER PRIMARY KEY,
    floor BIGINT NOT NULL
);

CREATE TABLE post_acks (
    post BIGINT NOT NULL,
    agent BIGINT NOT NULL,
    PRIMARY KEY (post, agent)
) WITHOUT ROWID;
