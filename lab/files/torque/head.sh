#!/bin/bash
# Stand-ins for Torque's server and for Moab.
. /opt/lab/lib.sh

install_standin torque --version 6.0.2 --role server --nodes node01,node02
install_standin moab
daemon standin torque start
daemon standin moab start
