---
what: Anyone may write mom_priv/config on node02, so its MoM does not come back from a restart.
inject:
  node02: |
    stop_daemon pbs_mom
    chmod 666 $TORQUE_HOME/mom_priv/config
    start_daemon pbs_mom || true
hurts:
  node02: wait_for is_stopped pbs_mom
undo:
  node02: |
    chmod 644 $TORQUE_HOME/mom_priv/config
    start_daemon pbs_mom
expect:
  rule: config-invalid
  host: node02
  says: config has the mode 0666
