---
what: enforce_user was set to true, and bob is not among the users that Grid Engine knows.
inject:
  head: |
    set_global enforce_user true
    qconf -duser bob
hurts:
  head: |
    if send bob /bin/true; then exit 1; fi
    sleep 1
    send alice /bin/sleep 60
undo:
  head: set_global enforce_user auto
expect: {rule: submission-refused, host: head, says: 'bob.*enforce_user true'}
