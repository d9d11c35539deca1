#!/bin/bash
# The host's own name is left to name servers that are all dead. Each tool then stalls for 88 seconds:
# 2 lookups x 2 names x 2 attempts x (5 + 6) seconds.
. /opt/lab/lib.sh

sed -i "/ $HOSTNAME\$/d" /etc/hosts
{
    echo "search example.org"
    printf 'nameserver %s\n' $LAB_DEAD_NAMESERVERS
} >/etc/resolv.conf
