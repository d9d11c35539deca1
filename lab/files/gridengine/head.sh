#!/bin/bash
# The qmaster, with Debian's defaults: Berkeley DB spooling, everything on the local disk.
. /opt/lab/gridengine/lib.sh

queue_is_open() {
    [[ $(qstat -f -qs u) != *all.q* ]]
}

remove_packages gridengine-exec
setpriv --reuid sgeadmin --regid sgeadmin --init-groups \
    /usr/share/gridengine/scripts/init_cluster $SGE_ROOT default /var/spool/gridengine/spooldb sgeadmin
name_qmaster
daemon /etc/init.d/gridengine-master start
wait_for qconf -sh

qconf -as head.example.org
# No mail server runs here.
qconf -sconf | load -Mconf global mailer /bin/true
# Otherwise a new job waits up to 15 seconds for the next cycle.
set_scheduler flush_submit_sec 1
add_queue all.q 4
# The node starts its execd when this lets it in.
qconf -ah node01.example.org
wait_for queue_is_open
