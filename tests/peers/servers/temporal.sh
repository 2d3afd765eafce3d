#!/usr/bin/env bash
# Temporal's development server, with gRPC on BASE_PORT. It keeps its workflows from a stop to the next start.
. "$(dirname "$0")/lib.sh"

start() {
  need_conda temporal temporalio-cli
  export TEMPORAL_ADDRESS=127.0.0.1:$PORT TEMPORAL_VERSION_CHECK_DISABLED=1
  spawn temporal temporal server start-dev --headless --ip 127.0.0.1 --port "$PORT" --http-port $((PORT + 1)) \
    --metrics-port $((PORT + 2)) --db-filename "$DIR/temporal.db" --sqlite-pragma journal_mode=WAL \
    --sqlite-pragma synchronous=NORMAL --dynamic-config-value frontend.enableServerVersionCheck=false
  await 90 temporal workflow list

  setting TEMPORAL_ADDRESS "$TEMPORAL_ADDRESS"
  setting TEMPORAL_CLI "$(command -v temporal)"
}

peer_main "$@"
