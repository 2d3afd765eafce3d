#!/bin/sh
# Erases every fixed disk, and proves it: marks are written all over each disk first, and none may be read back.
# It erases nothing unless the machine has the serial FLEET_SERIAL and none of its disks is in use.
set -u
export LC_ALL=C
samples=64
mark="fleet-erase-$$-$(date +%s)"

found=$(cat "${FLEET_DMI:-/sys/class/dmi/id}"/product_serial "${FLEET_DMI:-/sys/class/dmi/id}"/chassis_serial \
    "${FLEET_DMI:-/sys/class/dmi/id}"/board_serial 2>/dev/null | sed 's/^ *//; s/ *$//')
if [ -z "${FLEET_SERIAL:-}" ] || ! printf '%s\n' "$found" | grep -qixF -- "$FLEET_SERIAL"; then
    echo "@@other-machine|$(printf '%s\n' "$found" | head -n 1)"
    exit 1
fi

listed=$(lsblk -bdnpr -o NAME,TYPE,RM,SIZE) || exit 1
disks=$(printf '%s\n' "$listed" | awk '$2 == "disk" && $3 == 0 && $4 > 0 && $1 !~ /\/(z?ram|nbd)[0-9]+$/ { print $1 }')
for disk in $disks; do
    # A mount, swap, or a volume or array that stands on it.
    if lsblk -nr -o TYPE,MOUNTPOINT "$disk" | grep -qvE '^(disk|part) *$'; then
        echo "@@in-use|$disk"
        exit 1
    fi
done

# The block of 4 KiB at each of the places, from the disk's first to its last.
places() {
    place=0
    while [ "$place" -lt "$samples" ]; do
        echo $((($1 / 4096 - 1) * place / (samples - 1)))
        place=$((place + 1))
    done
}

count_marks() {
    blockdev --flushbufs "$1" 2>/dev/null
    for block in $(places "$2"); do
        # A place that cannot be read is not known to be erased.
        dd if="$1" bs=4096 skip="$block" count=1 2>/dev/null || echo "$3"
        echo
    done | grep -acF "$mark"
}

erase() {
    size=$(lsblk -bdnr -o SIZE "$1")
    for block in $(places "$size"); do
        echo "$mark" | dd of="$1" bs=4096 seek="$block" count=1 conv=sync,notrunc,fsync 2>/dev/null
    done
    written=$(count_marks "$1" "$size" "")
    if nvme format "$1" --ses=1 --force >/dev/null 2>&1; then
        method=nvme-format
    elif blkdiscard --force --zeroout "$1" >/dev/null 2>&1; then
        method=zero-fill
    else
        method=none
    fi
    left=$(count_marks "$1" "$size" "$mark")
    [ "$written" -eq "$samples" ] || written=0
    echo "@@disk|$1|$(lsblk -dnr -o SERIAL "$1" | tr -d '|')|$size|$method|$written|$left"
}

for disk in $disks; do
    erase "$disk" &
done
wait
echo "@@done"
