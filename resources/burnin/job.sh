# shellcheck shell=sh
# Keeps one test job on a node, so that it outlives a connection and can be found again.
# Run as: sh -c "$THIS" fleet-job VERB ROOT [ID [SCRIPT]]
set -u
verb=$1 root=$2 dir=$2/${3:-}

# Every process of a job carries its folder in the environment, whatever session it has moved to.
end_job() {
    # Signal 0 only waits. KILL is repeated, because a process may fork between the search and the signal.
    for signal in TERM 0 0 0 0 0 0 0 0 0 KILL KILL KILL KILL KILL 0; do
        pids=$(grep -lzxF "FLEET_JOB=$1" /proc/[0-9]*/environ 2>/dev/null | cut -d/ -f3)
        if [ -z "$pids" ]; then
            rm -rf "$1"
            return
        fi
        # shellcheck disable=SC2086
        kill -s $signal $pids 2>/dev/null
        sleep 0.1
    done
    # The folder stays, so that the next call finds what is stuck.
    return 75
}

# Under sudo, a link that somebody else has planted would have us read or delete elsewhere.
if [ -L "${root%/*}" ] || [ -L "$root" ]; then
    echo "$root is reached through a symbolic link" >&2
    exit 1
fi

case $verb in
start | run)
    umask 077
    mkdir -p "$root" || exit 1
    for folder in "${root%/*}" "$root"; do
        # shellcheck disable=SC3067
        if [ ! -O "$folder" ]; then
            echo "$folder belongs to another user" >&2
            exit 1
        fi
    done
    # Making the folder is the lock: a job that is started twice runs once.
    mkdir "$dir" 2>/dev/null || { [ -d "$dir" ] && exit 0; } || { echo "$dir cannot be made" >&2 && exit 1; }
    printf '%s\n' "$4" >"$dir/script" || exit 1
    export FLEET_JOB="$dir"
    # shellcheck disable=SC2016
    body='cd "$FLEET_JOB" && echo $$ >pid && sh ./script >out 2>&1 </dev/null; : >ended'
    [ "$verb" = start ] || exec sh -c "$body"
    setsid sh -c "$body" >/dev/null 2>&1 </dev/null &
    echo $! >"$dir/pid"
    ;;
poll)
    if [ ! -d "$dir" ]; then
        echo missing
    elif grep -qzxF "FLEET_JOB=$dir" "/proc/$(cat "$dir/pid" 2>/dev/null)/environ" 2>/dev/null; then
        if [ -e "$dir/ended" ]; then echo ended; else echo running; fi
    elif [ -e "$dir/ended" ]; then
        echo ended
    elif [ -n "$(find "$dir" -maxdepth 0 -newermt '-5 seconds')" ]; then
        echo running # It is between its folder and its first process.
    else
        echo lost
    fi
    ;;
output) [ ! -e "$dir/out" ] || cat "$dir/out" ;;
remove) end_job "$dir" ;;
purge)
    status=0
    for job in "$root"/fleet-*; do
        [ ! -d "$job" ] || end_job "$job" || status=$?
    done
    rmdir "$root" 2>/dev/null
    exit $status
    ;;
*) exit 2 ;;
esac
