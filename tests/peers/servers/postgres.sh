#!/usr/bin/env bash
# PostgreSQL 15 on BASE_PORT, with the user and the database "fleet". It keeps its data from a stop to the next start.
. "$(dirname "$0")/lib.sh"

start() {
  need_debian postgresql-15
  local bin=/usr/lib/postgresql/15/bin home=$DIR/cluster run=(env)
  mkdir -p "$home"
  cd "$home" || exit
  if ((EUID == 0)); then
    chmod a+x "$DIR"
    chown postgres "$home"
    run=(setpriv --reuid postgres --regid postgres --clear-groups)
  fi
  if [ ! -d data ]; then
    head -c 12 /dev/urandom | base32 | tr -d = >secret
    "${run[@]}" "$bin/initdb" --pgdata data --username fleet --pwfile secret --auth scram-sha-256 --encoding UTF8 \
      --locale C.UTF-8 --no-sync >"$DIR/initdb.log"
    "${run[@]}" "$bin/postgres" --single -F -D data postgres <<<'CREATE DATABASE fleet' >>"$DIR/initdb.log"
  fi
  spawn postgres "${run[@]}" "$bin/postgres" -D "$home/data" -p "$PORT" -h 127.0.0.1 -k '' -N 300
  await 30 "$bin/pg_isready" -h 127.0.0.1 -p "$PORT"

  setting POSTGRES_URL "postgresql://fleet@127.0.0.1:$PORT"
  setting PGHOST 127.0.0.1
  setting PGPORT "$PORT"
  setting PGUSER fleet
  setting PGPASSWORD "$(<secret)"
  setting PG_BIN "$bin"
}

# A plain TERM would wait for every client to leave. Its last checkpoint can take long on a busy disk.
before_stop() {
  local lock=$DIR/cluster/data/postmaster.pid
  if [ -f "$lock" ] && kill -INT "$(head -n 1 "$lock")"; then
    for _ in $(seq 1200); do [ -f "$lock" ] || break; sleep 0.1; done
  fi
}

peer_main "$@"
