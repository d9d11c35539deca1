---
what: Another service has taken port 15002 on node02, so its MoM does not start.
inject:
  node02: |
    stop_daemon pbs_mom
    daemon /usr/sbin/sshd -p 15002 -o PidFile=/run/other.pid
    start_daemon pbs_mom || true
hurts:
  node02: wait_for is_stopped pbs_mom
undo:
  node02: |
    kill "$(cat /run/other.pid)"
    sleep 1
    start_daemon pbs_mom
expect:
  rule: config-invalid
  host: node02
  says: 15002 is held by sshd
