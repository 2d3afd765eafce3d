#!/bin/sh
# Fetches FLEET_URL, and runs FLEET_INSTALL on it only if it has the hash FLEET_SHA256.
set -u
folder=$(mktemp -d "${FLEET_JOB:-/var/tmp}/fleet-driver.XXXXXX") || exit 1
trap 'rm -rf "$folder"' EXIT
# Package managers go by the end of the name.
FLEET_IMAGE=$folder/$(basename "${FLEET_URL%%\?*}")
export FLEET_IMAGE
curl --fail --silent --show-error --location --retry 3 --output "$FLEET_IMAGE" "$FLEET_URL" 2>&1 || exit 1
found=$(sha256sum <"$FLEET_IMAGE" | cut -d ' ' -f 1)
if [ "$found" != "$FLEET_SHA256" ]; then
    echo "Its SHA-256 is $found, so nothing was installed."
    exit 1
fi
sh -c "$FLEET_INSTALL" 2>&1 </dev/null && echo "@@installed"
