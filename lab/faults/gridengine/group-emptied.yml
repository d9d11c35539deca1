---
what: >-
  /etc/group on node02 was restored from an old copy in which the group genomics has no members, so alice's and
  bob's jobs there cannot open their output files in the group's folder /srv/genomics and go into the error state.
  On node01 they work.
inject:
  head: |
    run_a_job_everywhere; sleep 2
    groupadd -g 2100 genomics
    gpasswd -M alice,bob genomics
    install -d -m 2770 -g genomics /srv/genomics
  node01: |
    groupadd -g 2100 genomics
    gpasswd -M alice,bob genomics
    install -d -m 2770 -g genomics /srv/genomics
  node02: |
    groupadd -g 2100 genomics
    gpasswd -M alice,bob genomics
    install -d -m 2770 -g genomics /srv/genomics
  head again: |
    for node in node01 node02; do
        id=$(send alice -q all.q@$node -o /srv/genomics/ /bin/true); wait_for ended_well $id
    done
  node02 again: |
    sed -i 's/^\(genomics:[^:]*:[^:]*:\).*/\1/' /etc/group /etc/gshadow
hurts:
  head: |
    for user in alice bob bob alice; do send $user -o /srv/genomics/ -j y /bin/sleep 4; done
    wait_for jobs_in Eqw 2
    sleep 5
undo:
  head: |
    groupdel genomics
    rm -r /srv/genomics
  node01: |
    groupdel genomics
    rm -r /srv/genomics
  node02: |
    groupdel genomics
    rm -r /srv/genomics
expect: {rule: user-lookup-failure, host: node02, says: 'genomics'}
