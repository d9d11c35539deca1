---
what: Users submit on node01, which the server does not trust, since flatuid is not set and hosts.equiv lacks it.
inject:
  head: |
    rm -f /etc/hosts.equiv
hurts:
  node01: |
    is_refused alice
    is_refused bob
  head: |
    job_output true
undo:
  head: |
    echo node01.example.org >/etc/hosts.equiv
expect: {rule: submit-host-not-trusted, host: head, says: 'node01.* flatuid'}
