#!/usr/bin/env bash
# Three FRR routers, each in a network namespace: leaf swp63 - Ethernet1 spine Ethernet48 - eth0 wan. Needs root.
# `FRR_CHECK FILE` checks a file's syntax, `FRR_LOAD ROUTER FILE` loads one from this folder, and
# `FRR_ASK ROUTER COMMAND` runs a command of vtysh.
. "$(dirname "$0")/lib.sh"
. "$(dirname "$0")/namespaces.sh"

start() {
  need_debian frr iproute2
  local router daemon
  chmod a+rx "$DIR"
  for router in leaf spine wan; do
    new_namespace "frr$PORT-$router"
    ip netns exec "frr$PORT-$router" sysctl -qw net.ipv6.conf.all.forwarding=1
  done
  ip -n "frr$PORT-leaf" link add swp63 type veth peer name Ethernet1 netns "frr$PORT-spine"
  ip -n "frr$PORT-wan" link add eth0 type veth peer name Ethernet48 netns "frr$PORT-spine"
  ip -n "frr$PORT-leaf" link set swp63 up
  ip -n "frr$PORT-spine" link set Ethernet1 up
  ip -n "frr$PORT-spine" link set Ethernet48 up
  ip -n "frr$PORT-wan" link set eth0 up
  : >"$DIR/vtysh.conf"
  for router in leaf spine wan; do
    install -d -o frr -g frr "$DIR/$router"
    for daemon in zebra bgpd; do
      spawn "$router-$daemon" ip netns exec "frr$PORT-$router" "/usr/lib/frr/$daemon" -f /dev/null -P 0 \
        -i "$DIR/$router/$daemon.pid" -z "$DIR/$router/zserv" --vty_socket "$DIR/$router" --log stdout
      await 20 test -S "$DIR/$router/$daemon.vty"
    done
  done
  cat >"$DIR/ask" <<EOF
#!/bin/sh
exec vtysh --config_dir "$DIR" --vty_socket "$DIR/\$1" -c "\$2"
EOF
  cat >"$DIR/load" <<EOF
#!/bin/sh
exec vtysh --config_dir "$DIR" --vty_socket "$DIR/\$1" -f "$DIR/\$2"
EOF
  cat >"$DIR/check" <<EOF
#!/bin/sh
exec vtysh --config_dir "$DIR" --dryrun -f "\$1"
EOF
  chmod +x "$DIR/ask" "$DIR/load" "$DIR/check"
  setting FRR_ASK "$DIR/ask"
  setting FRR_LOAD "$DIR/load"
  setting FRR_CHECK "$DIR/check"
}

peer_main "$@"
