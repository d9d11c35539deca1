---
what: EVENT_LOG on submit01 was put on the share /accounting, whose file server takes seconds for each open and write.
  The schedd and the shadows wait for it at every job event, so submissions hang and short jobs take minutes.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
    mkdir -p /accounting
    install -d -o condor -g condor /root/export
    sed 's/subtype="slowfs"/subtype="filer"/; s/default=0.01/default=3/; s/SlowFolder/Folder/; /^"""/d' \
        /opt/lab/slowfs.py >/root/filer.py
    daemon python3 /root/filer.py /root/export /accounting
    eventually mountpoint /accounting
    configure 'EVENT_LOG = /accounting/EventLog'
    sleep 2
hurts:
  submit01: |
    rm -f /home/{alice,bob}/batch.log
    for user in alice bob; do
        submit $user 15 'log = batch.log' </dev/null >/dev/null 2>&1 &
    done
    sleep 78
    (($(cat /home/{alice,bob}/batch.log | grep -c 'Job terminated') < 10))
    grep -q 'Job submitted' /root/export/EventLog
undo:
  submit01: |
    kill -KILL $(pgrep -x condor_submit) 2>/dev/null || true
    unconfigure
    kill -KILL "$(pgrep -xf 'python3 /root/filer.py /root/export /accounting')"
    umount -l /accounting
    sleep 2
    clear_jobs
    eventually queue_is_empty
    rm -rf /accounting /root/export /root/filer.py /home/{alice,bob}/batch.log
expect: {rule: server-not-responding, host: submit01, says: 'EVENT_LOG = /accounting'}
