---
- id: condor-disabled-user-tries
  rule: authorization-denied
  needles: [rejecting attempt by disabled user]
  captures:
    user: by disabled user (\S{1,200}) to
    said: to submit a job\. (\S.{0,200})
  subject: user
  title: a user is disabled in the schedd, and cannot submit
  meaning: An administrator has disabled {user|a user} with condor_qusers. The reason given is "{said|-}".
  advice: If that is no longer meant, run `condor_qusers -enable {user}` on the submit host.
  whose: site
  source: src/condor_schedd.V6/qmgmt.cpp
  example: '05/03/24 10:00:01 NewCluster(): rejecting attempt by disabled user bob@example.org to submit a job.'

- id: condor-user-has-no-record
  rule: authorization-denied
  needles: [fail because no User record for]
  captures:
    user: no User record for (\S{1,200})
  subject: user
  title: the schedd refuses a user who was not added to it
  meaning: ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY is true, and {user|a user} was never added.
  advice: Run `condor_qusers -add {user}` on the submit host, or set that knob to false.
  whose: site
  source: src/condor_schedd.V6/qmgmt.cpp
  example: '05/03/24 10:00:01 NewCluster(): fail because no User record for carol@example.org'
