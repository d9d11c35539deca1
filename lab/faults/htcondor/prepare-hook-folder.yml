---
what: >-
  The hook that prepares jobs on node01 makes a folder under /scratch/jobs, which was not made again after the
  scratch disk was replaced. The hook fails, so jobs that land there do not start.
inject:
  submit01: |
    run_a_job_everywhere; sleep 2
  node01: |
    install -d /usr/local/libexec
    printf '%s\n' '#!/bin/sh' 'set -e' 'cat >/dev/null' 'mktemp -d /scratch/jobs/job.XXXXXX >/dev/null' \
        >/usr/local/libexec/prepare-job
    chmod 755 /usr/local/libexec/prepare-job
    configure 'STARTER_JOB_HOOK_KEYWORD = SITE' 'SITE_HOOK_PREPARE_JOB = /usr/local/libexec/prepare-job'
    sleep 2
hurts:
  submit01: |
    a_job_fails_to_start "$(on_node node01)"
undo:
  submit01: |
    clear_jobs
  node01: |
    unconfigure
    rm /usr/local/libexec/prepare-job
expect: {rule: hook-failure, host: submit01, says: '/scratch/jobs/job'}
