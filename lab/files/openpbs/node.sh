#!/bin/bash
# A stand-in for an OpenPBS MoM.
. /opt/lab/lib.sh

install_standin openpbs --role node --nodes node01
daemon standin openpbs start
