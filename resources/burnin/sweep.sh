# shellcheck shell=sh
# fleet-sweep: reads a node's hardware, and changes nothing.
export LC_ALL=C
section() { printf '\n@@fleet section %s\n' "$*"; }
# A line of PATH:VALUE for each file that can be read.
show() { grep -H . "$@" 2>/dev/null; }
# A tool can hang on broken hardware.
tool() {
    if command -v "$1" >/dev/null; then
        timeout -k 10 120 "$@" 2>&1 || echo "@@fleet status $?"
    else
        echo "@@fleet missing $1"
    fi
}

section identity
show /sys/class/dmi/id/*_serial /sys/class/dmi/id/bios_version /proc/sys/kernel/hostname /proc/sys/kernel/random/boot_id
section cpus
tool lscpu
section memory
grep MemTotal /proc/meminfo
edac=/sys/devices/system/edac/mc
# Some memory controllers list ranks in place of DIMMs.
show "$edac"/mc*/[cu]e_count "$edac"/mc*/dimm*/dimm_label "$edac"/mc*/dimm*/dimm_[cu]e_count \
    "$edac"/mc*/rank*/dimm_label "$edac"/mc*/rank*/dimm_[cu]e_count
section gpus
tool nvidia-smi -q -x
section nvlink
tool nvidia-smi nvlink --status
section nvlink-errors
tool nvidia-smi nvlink --errorcounters
section ethernet
for link in /sys/class/net/*; do
    [ -e "$link/device" ] || continue
    show "$link/type" "$link/operstate" "$link/speed" "$link/mtu" "$link/carrier_down_count" \
        "$link"/statistics/[rt]x_errors "$link"/statistics/[rt]x_dropped "$link"/statistics/[rt]x_packets
done
for link in /sys/class/net/*; do
    if [ -e "$link/device" ] && [ "$(cat "$link/type" "$link/operstate" | xargs)" = "1 up" ]; then
        section optics "${link##*/}"
        tool ethtool -m "${link##*/}"
    fi
done
section rdma
tool ibstat
section rdma-counters
for counter in link_downed symbol_error link_error_recovery local_link_integrity_errors \
    excessive_buffer_overrun_errors port_rcv_errors port_xmit_discards; do
    show /sys/class/infiniband/*/ports/*/counters/$counter
done
for adapter in /sys/class/infiniband/*; do
    [ -e "$adapter" ] || continue
    section rdma-optics "${adapter##*/}"
    tool mlxlink -d "${adapter##*/}" -m
done
section drives
tool lsblk -J -b -d -o NAME,TYPE,SIZE,RM,TRAN,MODEL,SERIAL,REV
for drive in /sys/block/*; do
    if [ -e "$drive/device" ] && [ "$(cat "$drive/removable")" = 0 ]; then
        section smart "${drive##*/}"
        tool smartctl -j -a "/dev/${drive##*/}"
    fi
done
section kernel
# Only the last of each message is kept, so that a storm of one cannot push out the others.
tool dmesg | grep -iE '^@@fleet|NVRM|Xid|mce:|machine check|hardware error|EDAC|AER|DPC:|PCIe Bus|mlx5|nvme|I/O error' |
    tac | awk '{message = $0; sub(/^\[[^]]*\]/, "", message)} !seen[message]++ && ++kept <= 2000' | tac
section uptime
cat /proc/uptime
section end
