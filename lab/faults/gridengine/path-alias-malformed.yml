---
what: A line added to the cell's sge_aliases file on head has only its first column, because the rest slipped to the
  next line. The file cannot be parsed, so job submissions fail.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    printf '%s\n' '/tmp_mnt/ * * /' '/export/projects/' '* * /projects/' >$COMMON/sge_aliases
hurts:
  head: |
    for user in alice bob alice bob; do
      if send $user -cwd /bin/true; then exit 1; fi
    done
undo:
  head: rm -f $COMMON/sge_aliases
expect: {rule: config-invalid, host: head, says: 'Line 2 of'}
