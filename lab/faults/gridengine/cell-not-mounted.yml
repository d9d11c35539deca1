---
what: >-
  The cell's folder /var/lib/gridengine/default on node02 is an empty mount point, because its share was not mounted
  again after a maintenance. The execd finds no common folder and does not start, so the node takes no jobs.
inject:
  head: |
    run_a_job_everywhere; sleep 2
  node02: |
    stop_execd
    mkdir /root/cell.before
    cp -a $SGE_ROOT/default/. /root/cell.before
    find $SGE_ROOT/default -mindepth 1 -delete
    cp -a /etc/fstab /root/fstab.before || true
    echo "head:$SGE_ROOT/default $SGE_ROOT/default nfs defaults,nofail 0 0" >>/etc/fstab
    start_execd
hurts:
  head: |
    wait_for eval 'qselect -qs u | grep node02'
    a_job_waits -q all.q@node02
undo:
  node02: |
    cp -a /root/cell.before/. $SGE_ROOT/default
    rm -r /root/cell.before
    if [[ -e /root/fstab.before ]]; then mv /root/fstab.before /etc/fstab; else rm /etc/fstab; fi
    if pidof sge_execd; then crash sge_execd; fi
    rm -f /tmp/execd_messages.*
    daemon /etc/init.d/gridengine-exec start
  head: |
    wait_for all_nodes_report
expect: {rule: node-down, host: head, says: 'lists /var/lib/gridengine/default, which is not mounted'}
