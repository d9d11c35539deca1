---
# Files of a job that a node could not deliver or remove.

- id: pbs-output-not-copied
  rule: job-io-path-error
  needles: [Unable to copy file, Post job file processing error]
  continues: 6
  captures:
    said: 'error from copy (.+?)(?: \*+\S* end error output.*)?$'
    target: 'Unable to copy file \S+ to (\S*[^\s,])'
    node: 'processing error; job \S+ on host ([\w.-]+)'
  subject: node
  title: a node cannot copy a job's output back
  meaning: A node could not copy a job's output to {target|its destination}. The copy command said "{said|-}".
  advice: >-
    Check that the path exists and that the user can scp to it without a password. On shared file systems,
    add `$usecp` to mom_priv/config. The output is in `undelivered` on the node.
  inner:
    ssh-refused:
      title: a node cannot copy a job's output back, because SSH refuses the user
      meaning: >-
        The node copies the output to {target|the submit host} with scp as the job's owner, who cannot log in there
        without a password or a question about the host's key.
      advice: >-
        Map a shared file system with $usecp in mom_priv/config, or set up SSH keys and known hosts from the nodes to
        the submit host. The output waits in the node's folder undelivered.
  whose: site
  cured_by: pbs_mom_config:$usecp
  cases:
    - when: ^(?!.*Unable to copy file).*Unlink of stage out file (?P<file>\S+) failed
      title: a node copied a job's output, but could not remove its spool file
      meaning: >-
        The output was copied to its destination. After that, the MoM on {node|the node} could not remove the spool
        file {file}. It was gone already, or its folder does not allow that.
      advice: >-
        Check that the output arrived. Then look at the owner and mode of that file's folder, and for anything else that
        removes files there.
      example: |-
        PBS Job Id: 7.head
        Post job file processing error; job 7.head on host n1/0
        Unlink of stage out file /var/spool/torque/spool/7.head.OU failed
    - when: Unable to copy file (?P<file>\S+) from (?P<origin>\S*[^\s,])
      title: a job's input file could not be copied to its node
      meaning: >-
        The node could not stage in {origin} as {file}, so the job does not start. The copy command said "{said|-}".
      advice: Check that the file exists, and that the job's owner can fetch it from the node without a password.
      reads_inner_error: true
      example: 05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Unable to copy file /tmp/in.dat from login:/home/bob/in.dat
    - when: processing error.*MSG=(?P<said>invalid home directory '[^']+'|cannot find user '[^']+')
      title: a node cannot return a job's output, because the owner's account or home is missing there
      meaning: >-
        The MoM copies the output as the job's owner, from that user's home. On {node|the node} it stopped with:
        {said}.
      advice: Try `su - USER` on that node, and check the account and the mount.
      example: |-
        PBS Job Id: 7.head
        Post job file processing error; job 7.head on host n1/0
        Unknown resource type  REJHOST=n1 MSG=invalid home directory '/home/bob' specified
    - when: 'cannot stat .(?P<file>/\S+\.(?:OU|ER)).: No such file'
      title: a job's spooled output was missing on its node, so it could not be copied back
      meaning: >-
        The node could not copy the job's output to {target|its destination}, because the spool file {file} does not
        exist. It was never created, or was removed before the copy.
      advice: Read the MoM's log for that job, and look for anything that cleans the node's spool.
      example: |-
        Unable to copy file /var/spool/7.OU to /home/a.o7
        *** error from copy
        /bin/cp: cannot stat '/var/spool/7.OU': No such file or directory
    - when: 'cannot create regular file .(?P<file>/[^\s''’`]+).: No such file'
      title: the folder for a job's output does not exist on its node
      meaning: >-
        The node could not write the job's output to {file}, because that folder does not exist there. It was never
        created, was removed while the job ran, or is not mounted.
      advice: Create the folder of -o and -e before submitting. The output waits in the node's folder undelivered.
      example: |-
        Unable to copy file /var/spool/7.OU to /home/logs/a.o7
        /bin/cp: cannot create regular file '/home/logs/a.o7': No such file or directory
    - when: 'cannot create regular file .(?P<file>/[^\s''’`]+).: Permission denied'
      title: the job's owner may not write the job's output to its destination
      meaning: The node could not write the job's output to {file}, because the job's owner may not write there.
      advice: Give -o and -e a folder that the owner can write. The output waits in the node's folder undelivered.
      example: |-
        Unable to copy file /var/spool/7.OU to /data/a.o7
        /bin/cp: cannot create regular file '/data/a.o7': Permission denied
  source: src/resmom/catch_child.c
  example: |-
    PBS Job Id: 7.head
    Post job file processing error; job 7.head on host n1

- id: pbs-staging-failed
  rule: job-io-path-error
  needles:
    - Job files not copied
    - Stage In of files failed
    - File stage in failed
    - stageout files failed on node
  title: a job's files cannot be staged in or out
  meaning: A job's files could not be copied to or from its node.
  advice: >-
    Check that the path exists, and that the user can scp between that node and the submitting host without
    a password.
  whose: site
  weight: symptom
  cases:
    - when: stageout files failed on node '(?P<node>[\w.-]+)
      title: a job's output could not be copied back after it ended
      meaning: >-
        The job ran, and then {node} could not copy its output or stage-out files to their destination. Usually that
        folder is missing or not writable, or scp from the node is refused.
      example: |-
        PBS Job Id: 7.head
        request to copy stageout files failed on node 'n1/0' for job 7.head
    - when: Stage In of files failed|File stage in failed
      title: a job's input files could not be copied to its node
      meaning: >-
        A file in the job's stagein list could not be copied to the node, so the job does not start. Usually it does
        not exist, or scp from the node is refused.
      example: |-
        PBS Job Id: 7.head
        File stage in failed, see below.
  source: src/drmaa/src/error.c
  example: |-
    PBS Job Id: 7.head
    File stage in failed, see below.

- id: pbs-output-undelivered
  rule: job-io-path-error
  needles: [Output retained on that host in]
  captures:
    file: 'on that host in: (\S+)'
  title: a node could not deliver a job's output, and kept it
  meaning: >-
    The copy of the job's output to its destination failed, so the MoM kept it as {file|a file in its folder
    undelivered}. Usually scp to the submit host is refused, or the folder is missing or not writable.
  advice: Fetch the file from that node. For shared file systems, add `$usecp` to mom_priv/config.
  whose: site
  in_logs: 0
  overruled_by: [pbs-output-not-copied]
  source: src/resmom/stage_func.c and requests.c
  example: |-
    05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Output retained on that host in: /var/spool/pbs/undelivered/7.head.OU

- id: pbs-stageout-status
  rule: job-io-path-error
  needles: [Stageout_status = 0]
  title: a job's output could not be copied back after it ended
  meaning: Stageout_status 0 means that the node failed to deliver the job's output or stage-out files.
  advice: Read the MoM's log on the job's first node, and look in its folder undelivered.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [pbs-output-not-copied]
  source: src/server/req_jobobit.c of OpenPBS
  example: |-
    Job Id: 7.head
        Stageout_status = 0

- id: pbs-staged-files-kept
  rule: job-io-path-error
  needles:
    - Unable to delete files for job
    - request to remove stage-in files failed
    - request to delete stagein files failed
    - Job files not deleted
    - unable to remove staged in files
    - unable to remove staged-in files
  title: a node could not remove a job's staged files
  meaning: >-
    After the job, the MoM could not delete the files that were staged in. They were gone already, the owner may not
    remove them, or the node did not answer.
  advice: Read the MoM's log for the file's name.
  whose: site
  in_logs: 0
  source: src/server/req_jobobit.c and src/resmom/requests.c
  example: |-
    PBS Job Id: 7.head
    Unable to delete files for job 7.head, on host n1

- id: pbs-stage-path-unexpanded
  rule: job-io-path-error
  needles: [Failed to expand source path in data staging, Failed to expand destination path in data staging]
  captures:
    name: 'data staging: (\S+)'
  title: the path of a job's output or staged file cannot be expanded
  meaning: >-
    The MoM expands {name|the path} as a shell would, and that failed. It has an unset variable or a special
    character, such as a bracket in the job's name.
  advice: Use a plain path and a plain job name.
  whose: user
  in_logs: 0
  source: src/resmom/requests.c of Torque
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;Failed to expand destination path in data staging: /home/a(1).o7

- id: pbs-spool-not-returned
  rule: job-io-path-error
  needles:
    - request to return spool files failed
    - request to save output files failed
    - cannot move output files to server
  pattern: ^(?!.*checkpoint file not found)
  title: the server could not fetch a job's output from its node
  meaning: >-
    The node did not hand the job's spooled output to the server. Its MoM did not answer, or the files are gone.
  advice: Read the MoM's log on the job's first node, and look in its spool folder.
  whose: site
  in_logs: 0
  source: src/server/req_jobobit.c of Torque
  example: |-
    PBS Job Id: 7.head
    request to return spool files failed on node 'n1' for job 7.head

- id: pbs-output-file-unsafe
  rule: job-io-path-error
  needles:
    - someone is doing something fishy
    - bad type or owner, attempting to remove file
  title: a file with another owner or type is in the place of the job's output
  meaning: >-
    The MoM found a link, or a file of another user or group, where it creates the job's output. Often it is left from
    an earlier job with the same id.
  advice: Look at that file's owner in the node's spool, and move it away.
  whose: site
  in_logs: 0
  source: src/resmom/start_exec.c
  example: |-
    05/03/2024 10:00:01;0001;pbs_mom.7;Svr;pbs_mom;LOG_ERROR::open_std_file, std file is symlink, someone is doing something fishy

- id: pbs-spool-file-not-removed
  rule: job-io-path-error
  needles: [Unlink of stage out file]
  captures:
    file: stage out file (\S+) failed
  title: a node copied a job's output, but could not remove its spool file
  meaning: The output was copied to its destination. After that, the MoM could not remove {file|the spool file}.
  advice: Check that the output arrived, and look at the owner and mode of that file's folder.
  whose: site
  in_logs: 0
  overruled_by: [pbs-output-not-copied]
  source: src/resmom/stage_func.c, and requests.c of Torque
  example: 05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Unlink of stage out file /var/spool/pbs/spool/7.head.OU failed

- id: pbs-copy-failed-on-node
  rule: job-io-path-error
  needles: ['sys_copy failed, return value=', stageout failed for, stagein failed for]
  pattern: sys_copy failed|(?:local|remote) stage(?:in|out) failed
  captures:
    origin: failed for \S+ from (\S+)
    target: failed for \S+ from \S+ to (\S+)
  title: a node could not copy a job's output or staged file
  meaning: >-
    The MoM could not copy {origin|a job's file} to {target|its destination}. Usually the folder is missing or not
    writable, or scp is refused.
  advice: Try the copy on that node as the job's owner. On shared file systems, add `$usecp` to mom_priv/config.
  whose: site
  in_logs: 0
  weight: symptom
  overruled_by: [pbs-output-not-copied]
  source: src/resmom/stage_func.c of OpenPBS
  example: |-
    05/03/2024 10:00:01;0008;pbs_mom;Job;7.head;Job 7.head: no wildcards:remote stageout failed for bob from /var/spool/pbs/spool/7.head.OU to login:/home/bob/a.o7
