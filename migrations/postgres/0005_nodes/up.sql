-- Work that one node at a time does. SQLite has one node, and no such table.
CREATE TABLE leases (
    name TEXT PRIMARY KEY,
    holder BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
