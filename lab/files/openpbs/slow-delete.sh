#!/bin/bash
# This host's half of the logs of one deletion that waited for the MoM's next poll.
. /opt/lab/lib.sh

standin openpbs slow-delete --start $((LAB_NOW - 300))
