#!/bin/bash
# A stand-in for the OpenPBS server.
. /opt/lab/lib.sh

install_standin openpbs --role server --nodes node01
daemon standin openpbs start
