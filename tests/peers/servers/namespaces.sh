# shellcheck shell=bash
# Network namespaces that go when their peer stops.

new_namespace() {
  ip netns add "$1"
  echo "$1" >>"$DIR/namespaces"
  ip netns exec "$1" sh -c 'echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad'
  ip -n "$1" link set lo up
}

clean_up() {
  [ ! -f "$DIR/namespaces" ] || xargs -rn1 ip netns delete <"$DIR/namespaces" || true
  rm -f "$DIR/namespaces"
}
