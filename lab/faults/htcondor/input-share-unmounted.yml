---
what: The project share /data on submit01 is not mounted after maintenance, so queued jobs are held when their input
  files cannot be read.
inject:
  submit01 first: run_a_job_everywhere; sleep 2
  submit01: |
    mkdir -p /data; mount -t tmpfs -o size=8m,mode=755 data /data
    mkdir /data/ref; seq 1000 >/data/ref/genome.fa
    for user in alice bob; do submit $user 2 'transfer_input_files = /data/ref/genome.fa' 'hold = true'; done
    umount /data
    for user in alice bob; do as_user $user condor_release $user; done
hurts:
  submit01: eventually has_jobs 4 'JobStatus == 5 && HoldReasonCode != 15'
undo:
  submit01: rmdir /data
expect: {rule: job-io-path-error, host: submit01, says: /data is empty}
