#!/usr/bin/env bash
# system-packages.sh PACKAGE...: install those Debian packages that are missing, and say so first.
set -euo pipefail

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. The equivalents of these are needed: $*"
    exit 0
fi
missing=()
for package in "$@"; do
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0
if [ "$(id -u)" != 0 ]; then
    echo "System packages are missing. Install them with: sudo apt-get install ${missing[*]}" >&2
    exit 1
fi
echo "Installing system packages with apt-get: ${missing[*]}"
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
