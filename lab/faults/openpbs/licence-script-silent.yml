---
what: The server_dyn_res script for the resource matlab in sched_config on head calls lmstat, which is gone, so it
  counts no licences and jobs that need one never start.
inject:
  head first: run_a_job_everywhere; sleep 2
  head: |
    cp $PBS_HOME/sched_priv/sched_config /root/sched_config
    qmgr -c 'create resource matlab type=long'
    mkdir -p /opt/flexlm/bin
    printf '#!/bin/sh\necho "Users of MATLAB: 20 free"\n' >/opt/flexlm/bin/lmstat
    printf '#!/bin/sh\n/opt/flexlm/bin/lmstat -f MATLAB | cut -d" " -f4\n' >/usr/local/sbin/count_matlab
    chmod 755 /opt/flexlm/bin/lmstat /usr/local/sbin/count_matlab
    sed -i 's/^resources: "/&matlab, /' $PBS_HOME/sched_priv/sched_config
    echo 'server_dyn_res: "matlab !/usr/local/sbin/count_matlab"' >>$PBS_HOME/sched_priv/sched_config
    signal_daemon HUP pbs_sched; sleep 3
    job_output true -l matlab=1
    rm -r /opt/flexlm
hurts:
  head: |
    a=$(submit_as alice true -l matlab=1); b=$(submit_as bob true -l matlab=1)
    # The scheduler waits server_dyn_res_alarm seconds for the script.
    sleep 35
    [[ $(job_state $a) =~ ^[QHW]$ && $(job_state $b) =~ ^[QHW]$ ]]
undo:
  head: |
    clear_jobs
    cat /root/sched_config >$PBS_HOME/sched_priv/sched_config; rm /root/sched_config
    if is_running pbs_sched; then stop_daemon pbs_sched; fi; start_daemon pbs_sched
    qmgr -c 'delete resource matlab'; rm /usr/local/sbin/count_matlab
expect: {rule: config-invalid, host: head, says: count_matlab}
