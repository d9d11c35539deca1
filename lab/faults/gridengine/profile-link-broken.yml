---
what: After a move of the modules software, /etc/profile.d/modules.sh on node02 is a link to a file that is gone. The
  module command is not defined in jobs there, so scripts that load their application fail. On node01 they work.
inject:
  head: run_a_job_everywhere; sleep 2
  node01: |
    mkdir -p /opt/apps/blast/bin /opt/apps/modules-5.4/init
    printf '%s\n' '#!/bin/sh' 'echo done' >/opt/apps/blast/bin/blastn; chmod 755 /opt/apps/blast/bin/blastn
    echo 'module() { [ "$1" = load ] && PATH=/opt/apps/$2/bin:$PATH; }' >/opt/apps/modules-5.4/init/profile.sh
    ln -s /opt/apps/modules-5.4/init/profile.sh /etc/profile.d/modules.sh
  node02: |
    mkdir -p /opt/apps/blast/bin /opt/apps/modules-5.4/init
    printf '%s\n' '#!/bin/sh' 'echo done' >/opt/apps/blast/bin/blastn; chmod 755 /opt/apps/blast/bin/blastn
    echo 'module() { [ "$1" = load ] && PATH=/opt/apps/$2/bin:$PATH; }' >/opt/apps/modules-5.4/init/profile.sh
    ln -s /opt/apps/modules-5.4/init/profile.sh /etc/profile.d/modules.sh
  node02 again: ln -sfn /opt/apps/modules-4.8/init/profile.sh /etc/profile.d/modules.sh
hurts:
  head: |
    as() { setpriv --reuid $1 --regid $1 --init-groups --reset-env env --chdir /home/$1 "${@:2}"; }
    printf '%s\n' '#!/bin/sh' 'module load blast' 'blastn' >/tmp/blast.sh
    wait_for ended_well "$(as alice qsub -terse -q all.q@node01 /tmp/blast.sh)"
    ids=$(for user in alice bob alice bob; do as $user qsub -terse -q all.q@node02 /tmp/blast.sh; done)
    for id in $ids; do
        wait_for is_accounted $id
        cut -d: -f6,12,13 $COMMON/accounting | grep -x $id:0:127
    done
undo:
  head: |
    clear_jobs
    rm -f /tmp/blast.sh
  node01: rm -rf /etc/profile.d/modules.sh /opt/apps /home/{alice,bob}/blast.sh.*
  node02: rm -rf /etc/profile.d/modules.sh /opt/apps /home/{alice,bob}/blast.sh.*
expect: {rule: jobs-fail-on-arrival, host: head, says: 'a link to a file that does not exist'}
