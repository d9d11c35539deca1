---
# Why Maui cancelled a job.

- id: moab-cancelled-for-down-node
  rule: node-down
  needles: [job has 'DOWN' node allocated]
  title: Maui cancelled the job, because one of its nodes is down
  meaning: A node of the running job was in the state Down, so Maui ended the job.
  advice: Find the node with `tracejob JOB` and `pbsnodes -l`, and submit the job again.
  whose: site
  in_logs: 0
  source: src/MSys.c
  example: 'MAUI_ERROR:  job has ''DOWN'' node allocated'

- id: moab-cancelled-at-start
  rule: job-launch-failure
  needles: ['MAUI_INFO: job cannot start']
  title: a job never got past its start, and Maui cancelled it
  meaning: >-
    Maui started the job, and Torque still showed it as queued after JOBMAXSTARTTIME. Its prologue or its node seems
    to hang.
  advice: Read the MoM's log on the job's first node, and run the prologue by hand.
  whose: site
  in_logs: 0
  source: src/MSys.c
  example: 'MAUI_INFO:  job cannot start'

- id: moab-extension-unreadable
  rule: job-launch-failure
  needles: [cannot process extension line]
  captures:
    extension: extension line '([^']+)'
  title: Maui cancelled the job, because it could not apply its -W x= extension
  meaning: Maui could not add what the extension {extension|after -W x=} asks for to the job, and cancelled the job.
  advice: Read the lines above in Maui's log, and submit the job again without that extension.
  whose: user
  in_logs: 0
  source: src/MPBSI.c
  example: 'MAUI_ERROR:  cannot process extension line'
