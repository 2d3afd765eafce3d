#!/usr/bin/env bash
# NATS with JetStream on BASE_PORT, which asks for NATS_TOKEN. It keeps its streams from a stop to the next start.
. "$(dirname "$0")/lib.sh"

start() {
  need_debian nats-server
  [ -f "$DIR/token" ] || head -c 12 /dev/urandom | base32 | tr -d = >"$DIR/token"
  cat >"$DIR/nats.conf" <<CONF
listen: "127.0.0.1:$PORT"
jetstream: {store_dir: "$DIR/streams"}
authorization: {token: "$(<"$DIR/token")"}
CONF
  spawn nats nats-server --config "$DIR/nats.conf"
  await 30 grep -q 'Server is ready' "$DIR/nats.log"

  setting NATS_URL "nats://127.0.0.1:$PORT"
  setting NATS_TOKEN "$(<"$DIR/token")"
}

peer_main "$@"
