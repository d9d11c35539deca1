---
what: A login profile on head sets PBS_DEFAULT to a server that is gone.
inject:
  head: echo 'export PBS_DEFAULT=oldhead' >/etc/profile.d/torque.sh
hurts:
  head: '! as_alice timeout 10 bash -lc ''qsub <<<true'''
undo:
  head: rm /etc/profile.d/torque.sh
expect:
  rule: submission-refused
  host: head
  says: PBS_DEFAULT=oldhead
