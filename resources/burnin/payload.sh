# shellcheck shell=sh
# Runs one test's command. Lines of `export FLEET_NAME='value'` are put in front of this.
# A launcher that saw Slurm's variables would keep to this one node.
for name in $(env | sed -n 's/^\(SLURM_[A-Z0-9_]*\)=.*/\1/p'); do unset "$name"; done
PATH=$PATH:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
scratch=$(mktemp -d "${FLEET_JOB:-/var/tmp}/fleet-scratch.XXXXXX") && cd "$scratch" || exit 1
trap 'cd / && rm -rf "$scratch"' EXIT
trap 'exit 143' TERM
mkdir work

if [ -n "${FLEET_SAMPLE_SECONDS:-}" ]; then
    nvidia-smi --query-gpu=timestamp,index,temperature.gpu,clocks.sm,power.draw,clocks_throttle_reasons.active \
        --format=csv,noheader,nounits -l "$FLEET_SAMPLE_SECONDS" >samples 2>&1 &
    sampler=$!
fi
(cd work && exec timeout -k 10 "$FLEET_TIMEOUT" sh -c "$FLEET_COMMAND") 2>&1 </dev/null &
wait $!
status=$?
if [ -n "${sampler:-}" ]; then
    kill "$sampler" 2>/dev/null
    wait "$sampler" 2>/dev/null
    printf '\n@@fleet samples\n'
    cat samples
fi
printf '\n@@fleet exit %s\n' "$status"
