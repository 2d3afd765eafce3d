# shellcheck shell=sh
# fleet-kernel-log
# Arguments: BOOT_ID SINCE. Prints the boot id, the uptime, and "COUNT [SECONDS] message" for each message that may tell
# of a fault: those after SINCE if the boot is still that one, and otherwise all. It changes nothing.
export LC_ALL=C
read -r boot </proc/sys/kernel/random/boot_id || exit
since=-1
[ "$boot" != "$1" ] || since=$2
echo "$boot"
cat /proc/uptime
# The mark tells a log that was read from one that may not be.
{ dmesg && printf '\n@@fleet read\n'; } | awk -v since="$since" '
# Messages that differ only in their numbers are of one kind, unless those name an Xid or a device.
function kindOf(text) {
    subject = ""
    if (match(text, /S?Xid \([^)]*\): *[0-9]+/) || match(text, /[0-9a-f]+:[0-9a-f][0-9a-f]:[0-9a-f][0-9a-f]/))
        subject = substr(text, RSTART, RLENGTH)
    gsub(/name=[^,]*|[^ ]*[0-9][^ ]*/, "", text)
    return subject " " text
}
# A storm of ever new messages is folded by kind, so that it cannot push out the others.
function slotOf(text,    kind) {
    kind = kindOf(text)
    if (slots >= 2000) kind = subject ~ /Xid/ || slots < 3000 ? subject : ""
    else if (++variants[kind] <= 16) return slotByText[text] = ++slots
    if (!(kind in slotByKind)) slotByKind[kind] = ++slots
    return slotByKind[kind]
}
$0 == "@@fleet read" { wasRead = 1; next }
$0 != "" {
    hasLines = 1
    message = $0
    # A line with no time goes on from the one before.
    if (match(message, /^\[ *[0-9]+\.[0-9]+\] ?/)) {
        time = substr(message, 2, index(message, "]") - 2)
        message = substr(message, RLENGTH + 1)
    }
    if (time == "" || time + 0 <= since + 0) next
    message = substr(message, 1, 1024)
    if (message in slotByText) slot = slotByText[message]
    else if (tolower(message) ~ /nvrm|xid|nvswitch|nvlink|mce:|mcelog|machine check|hardware error|memory error|memory corruption|memory failure|edac|aer:|dpc:|pcie bus|pciehp|mlx5|infiniband|nvme|i\/o error|temperature above/)
        slot = slotOf(message)
    else next
    counts[slot]++
    # Lines from two CPUs may come out of order.
    if (time + 0 >= times[slot] + 0) times[slot] = time
    messages[slot] = message
}
END {
    if (!wasRead) exit 1
    if (hasLines && time == "") { print "dmesg gives no times" >"/dev/stderr"; exit 1 }
    for (slot = 1; slot <= slots; slot++) {
        sub(/^ +/, "", times[slot])
        print counts[slot] " [" times[slot] "] " messages[slot]
    }
    print "@@fleet end"
}'
