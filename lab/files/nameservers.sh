#!/bin/bash
# nameservers.sh ANSWERING SILENT CLOSED SILENT, of which the container already has the first address.
. /opt/lab/lib.sh

for address in "${@:2}"; do
    ip address add "$address/32" dev eth0
done
python3 /opt/lab/nameserver.py --answering "$1" --silent "$2" "$4"
