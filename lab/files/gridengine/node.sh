#!/bin/bash
# An execution host.
. /opt/lab/gridengine/lib.sh

remove_packages gridengine-master
rm -r /var/spool/gridengine/{qmaster,spooldb}
name_qmaster
# An execd that is turned away waits long before it tries again.
wait_for qconf -sh
daemon /etc/init.d/gridengine-exec start
