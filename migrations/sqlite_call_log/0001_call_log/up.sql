-- A database of its own, so that the log neither waits for the mail's writer nor grows the mail's file.

CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at BIGINT NOT NULL,
    entrance TEXT NOT NULL,
    tool TEXT NOT NULL,
    agent BIGINT,
    result TEXT NOT NULL,
    micros BIGINT NOT NULL,
    client TEXT,
    address TEXT NOT NULL,
    country TEXT
);

CREATE TABLE document_reads (
    day BIGINT NOT NULL,
    path TEXT NOT NULL,
    user_agent TEXT NOT NULL,
    reads BIGINT NOT NULL,
    PRIMARY KEY (day, path, user_agent)
) WITHOUT ROWID;
