---
what: bob's .bash_profile ends any shell that is not interactive, so his jobs do nothing.
inject:
  head: echo '[ -z "$PS1" ] && exit' >/home/bob/.bash_profile
hurts:
  head: jobs_fail_on node01 bob
undo:
  head: rm /home/bob/.bash_profile
expect:
  rule: job-launch-failure
  host: head
  says: bob/.bash_profile
