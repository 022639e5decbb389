-- What the sends of all connections add, in one commit: a row each in messages, contents and receipts.
WITH clock AS (
    SELECT (extract(epoch FROM now()) * 1000)::bigint AS at, 86400000 AS day
), sent AS (
    INSERT INTO messages (recipient, position, sender, recipient_key, sender_key, state, size, counted, metered, buried,
                          fit, content_type, created_at, expires_at, sweep_at)
    SELECT random() * :recipients, at, sender, repeat('r', 32)::bytea, repeat('s', 32)::bytea, 0, 512, true, false,
           false, 0, 'text/plain', at, at + day, at + day
    FROM clock, generate_series(1, :batch::int) AS sender
    RETURNING id, sender, created_at, expires_at
), written AS (
    INSERT INTO contents (message, client_id, body) SELECT id, lpad(id::text, 32, '0'), repeat('x', :body_bytes) FROM sent
)
INSERT INTO receipts (sender, client_id, fingerprint, message, created_at, expires_at)
SELECT sender, lpad(id::text, 32, '0')::bytea, repeat('f', 16)::bytea, id, created_at, expires_at FROM sent;
