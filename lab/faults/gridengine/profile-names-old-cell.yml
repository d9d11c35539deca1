---
what: >-
  /etc/profile.d/sge.sh on head came from the old cluster and exports SGE_CELL=hpc, a cell that does not exist here.
  In the users' login shells every qsub and qstat fails, while the daemons are well.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    printf '%s\n' 'export SGE_ROOT=/var/lib/gridengine' 'export SGE_CELL=hpc' >/etc/profile.d/sge.sh
hurts:
  head: |
    for user in alice bob alice bob; do
        if out=$(setpriv --reuid $user --regid $user --init-groups --reset-env env --chdir /home/$user \
            bash -lc 'qsub -b y -o /dev/null -e /dev/null /bin/true' 2>&1); then exit 1; fi
        grep -i cell <<<"$out"
    done
undo:
  head: |
    rm /etc/profile.d/sge.sh
expect: {rule: config-invalid, host: head, says: 'SGE_CELL=hpc'}
