-- As in ../001-initial.sql. The key is never in the database.
CREATE TABLE secrets (name text PRIMARY KEY, sealed bytea NOT NULL);
