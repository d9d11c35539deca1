---
what: >-
  ENABLEMULTIREQJOBS TRUE was lost from maui.cfg on head in an edit, so Maui holds the site's usual jobs with one
  master core and a node of workers (nodes=1:ppn=1+1:ppn=4) on an idle cluster.
inject:
  head first: |
    run_a_job_everywhere; sleep 2
  head: |
    restart_maui 'ENABLEMULTIREQJOBS TRUE'
    m=result.$RANDOM
    submit "touch $m" -l nodes=1:ppn=1+1:ppn=4
    wait_for rm /home/alice/$m
    wait_for has_no_jobs
    stop_daemon maui
    sed -i /ENABLEMULTIREQJOBS/d $MAUI_HOME/maui.cfg
    start_daemon maui
    wait_for showq
hurts:
  head: |
    m=result.$RANDOM
    jobs=$(for u in alice bob; do for _ in 1 2; do submit_as $u "touch $m" -l nodes=1:ppn=1+1:ppn=4; done; done)
    sleep 12
    for job in $jobs; do [[ $(job_state "$job") =~ ^[QH]$ ]]; done
    [[ ! -e /home/alice/$m && ! -e /home/bob/$m ]]
undo:
  head: |
    clear_jobs; restart_maui
expect: {rule: jobs-stalled, host: head, says: 'ENABLEMULTIREQJOBS'}
