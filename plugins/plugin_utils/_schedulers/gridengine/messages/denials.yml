---
- id: sge-needs-operator
  rule: authorization-denied
  needles: [must be operator for this operation, '" must be operator to']
  captures:
    user: 'denied: "([^"]{1,200})'
  subject: user
  title: a command needs a Grid Engine operator
  meaning: The command was run by {user|the user}, who is neither an operator nor a manager.
  advice: Run it as someone in `qconf -so`. A manager can add the user with `qconf -ao {user}`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: "carol" must be operator for this operation'

- id: sge-priority-needs-operator
  rule: authorization-denied
  needles: [requires operator privileges]
  title: only operators may submit with a priority above 0
  meaning: The job has a positive -p value, and its owner is no operator. Users may only lower their priority.
  advice: Remove -p, or give it a value from -1023 to 0. A manager can make the user an operator with `qconf -ao USER`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: positive submission priority requires operator privileges.'

- id: sge-not-admin-host
  rule: authorization-denied
  needles:
    - is no admin host
    - is not an admin host
    - not known at qmaster as an administrative host
    - is not on admin host or execd
    - is not admin host
  captures:
    host: host "([^"]{1,200})
  subject: host
  title: a command must be run on an admin host
  meaning: >-
    The host {host|that ran the command} is not registered with the qmaster as an administrative host, under that
    name. So its commands are refused, and no execd can be installed on it.
  advice: Run the command on the master, or add the host there with `qconf -ah {host}`.
  whose: user
  in_logs: 5
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'denied: host "n1" is no admin host'

- id: sge-not-job-owner
  rule: authorization-denied
  needles:
    - do not have the necessary privileges
    - must be at least owner of job
    - you have no permission to modify job
    - is not allowed to resubmit jobs of user
  title: a user tried to change or delete another user's job
  meaning: Only the owner, an operator or a manager may act on a job.
  advice: Run the command as the owner, or as someone in `qconf -sm`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: carol - you do not have the necessary privileges to delete the job "7"

- id: sge-not-queue-owner
  rule: authorization-denied
  needles:
    - you have no permission to modify queue
    - no permission to reschedule jobs of queue
    - 'not modified: No permission'
  title: a user may not change a queue's state
  meaning: Only managers, operators and the users in the queue's owner_list may do that.
  advice: Run qmod as one of them.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: carol - you have no permission to modify queue "all.q@n1"

- id: sge-id-below-minimum
  rule: authorization-denied
  needles: [lower than minimum, less than minimum allowed in conf]
  pattern: (?:user|group) id|allowed in conf
  title: a job's owner has a user or group id below min_uid or min_gid
  meaning: The cluster refuses jobs from low ids, which usually means root.
  advice: Submit as an ordinary user, or lower min_uid or min_gid with `qconf -mconf`.
  whose: user
  in_logs: 0
  cases:
    - when: group id (?P<id>\d+) is lower than minimum group id (?P<least>\d+)
      title: a job's owner has a group id below min_gid
      meaning: The owner's group id is {id}, and min_gid is {least}.
      advice: Submit with another primary group. Lower min_gid with `qconf -mconf` only if site policy allows it.
      example: |-
        Unable to run job: job rejected: your group id 50 is lower than minimum group id 100 of cluster configuration
    - when: user id (?P<id>\d+) is lower than minimum user id (?P<least>\d+)
      title: a job's owner has a user id below min_uid
      meaning: >-
        The owner's user id is {id}, and min_uid is {least}. That keeps root and system accounts from running jobs.
      example: |-
        Unable to run job: job rejected: your user id 0 is lower than minimum user id 100 of cluster configuration
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: your user id 0 is lower than minimum user id 100 of cluster configuration'

- id: sge-no-project-access
  rule: authorization-denied
  needles: [no access to project]
  captures:
    project: project "([^"]{1,200})
    user: user "([^"]{1,200})
  subject: user
  title: a user is not a member of the job's project
  meaning: The acl or xacl of the project {project|that it names} keeps {user|the user} out.
  advice: Find the lists with `qconf -sprj {project}`. If the user belongs there, run `qconf -au {user} LIST`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: no access to project "bio" for user "carol"'

- id: sge-user-may-not-submit
  rule: authorization-denied
  needles: [is not allowed to submit jobs]
  title: the cluster's access lists keep a user or project from submitting
  meaning: The global user_lists, xuser_lists, projects or xprojects refuse this job.
  advice: Find the lists in `qconf -sconf`. If the user belongs there, run `qconf -au USER LIST`.
  whose: user
  in_logs: 0
  cases:
    - when: project "(?P<project>[^"]+)" is not allowed
      title: a project may not submit jobs
      meaning: The global projects or xprojects list shuts out the project {project}.
      advice: Use another project, or change those lists with `qconf -mconf`.
      example: 'Unable to run job: job rejected: project "bio" is not allowed to submit jobs'
    - when: (?P<who>\S+)@\S+ is not allowed
      title: the cluster's access lists keep a user from submitting
      meaning: The global user_lists do not include {who}, or xuser_lists do.
      example: 'Unable to run job: job rejected: carol@login1 is not allowed to submit jobs'
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: carol@login1 is not allowed to submit jobs'

- id: sge-not-deadline-user
  rule: authorization-denied
  needles: [deadline initiation user]
  captures:
    user: user "([^"]{1,200})
  subject: user
  title: a user may not submit jobs with a deadline
  meaning: The -dl option is only for members of the list deadlineusers.
  advice: Leave out -dl, or run `qconf -au {user} deadlineusers`.
  whose: user
  in_logs: 0
  source: source/daemons/qmaster/msg_qmaster.h
  example: 'Unable to run job: job rejected: the user "carol" is not a deadline initiation user'
