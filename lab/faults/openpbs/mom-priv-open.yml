---
what: A chmod -R left mom_priv on node02 writable by its group, so the MoM does not come back from its restart.
inject:
  node02: |
    stop_daemon pbs_mom
    chmod g+w $PBS_HOME/mom_priv
    start_daemon pbs_mom || true
hurts:
  head: |
    wait_for node_is node02 down
undo:
  node02: |
    chmod g-w $PBS_HOME/mom_priv
    start_daemon pbs_mom
expect: {rule: config-invalid, host: node02, says: 'mom_priv belongs to root with mode 0771'}
