---
what: The .sge_request files in alice's and bob's homes on head still name long.q, which was retired, so their every
  qsub is refused.
inject:
  head first: run_a_job_everywhere; sleep 2
  head: 'for user in alice bob; do echo ''-q long.q'' >/home/$user/.sge_request; chown $user: /home/$user/.sge_request; done'
hurts:
  head: |
    is_refused
    if send bob /bin/true; then exit 1; fi
undo:
  head: rm -f /home/{alice,bob}/.sge_request
expect: {rule: submission-refused, host: head, says: /home/alice/.sge_request}
