#!/usr/bin/env bash
# No server: it finds Helm, and keeps what that stores within DIR.
. "$(dirname "$0")/lib.sh"

start() {
  need_conda helm kubernetes-helm
  setting HELM "$(command -v helm)"
  for kind in CACHE CONFIG DATA; do
    setting "HELM_${kind}_HOME" "$DIR/helm"
  done
}

peer_main "$@"
