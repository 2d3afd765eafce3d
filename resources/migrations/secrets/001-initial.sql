-- `sealed` is a 24-byte nonce, then XChaCha20-Poly1305 of the secret with its name as associated data.
CREATE TABLE secrets (
    name   TEXT PRIMARY KEY,
    sealed BLOB NOT NULL
);
