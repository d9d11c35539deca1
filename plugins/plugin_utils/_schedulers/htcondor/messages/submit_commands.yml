---
- id: condor-several-queue-statements
  rule: submission-refused
  needles: [Use of multiple queue statements in a single submit file is deprecated]
  title: a submit file has several queue statements
  meaning: This form is deprecated. The jobs are still submitted.
  advice: Use one statement with a list, such as `queue name from FILE`.
  whose: user
  in_logs: 0
  weight: remark
  source: src/condor_submit.V6/submit.cpp
  example: 'Warning: Use of multiple queue statements in a single submit file is deprecated.'

- id: condor-submit-own-limit
  rule: submission-refused
  needles:
    - Number of submitted jobs would exceed -maxjobs
    - and -single-cluster was specified
    - number of procs exceeds SUBMIT_MAX_PROCS_IN_CLUSTER
  captures:
    name: (-maxjobs|-single-cluster|SUBMIT_MAX_PROCS_IN_CLUSTER)
  title: a submit file makes more jobs or clusters than this submission may
  meaning: The limit comes from {name|an option of condor_submit or a setting}. Nothing was submitted.
  advice: Queue fewer jobs at once, or use max_materialize.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: 'ERROR: number of procs exceeds SUBMIT_MAX_PROCS_IN_CLUSTER'

- id: condor-image-form
  rule: submission-refused
  needles: ['must be a directory, have a docker:: prefix', docker universe does not allow use of container_image]
  title: container_image has a form that HTCondor does not know
  meaning: It must start with docker://, end in .sif, or be a folder. The docker universe takes docker_image instead.
  advice: Correct the value, and set the universe to container.
  cases:
    - when: docker universe does not
      title: the docker universe does not take container_image
      meaning: It needs docker_image. container_image belongs to the container universe.
      example: |-
        Submitting job(s)
        ERROR: docker universe does not allow use of container_image
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: container_image must be a directory, have a docker:: prefix, or end in .sif.'

- id: condor-service-port
  rule: submission-refused
  needles: [Requested container service ']
  title: a container service has no valid port
  meaning: Each name in container_service_names needs a NAME_container_port command with a number.
  advice: Add that command to the submit file.
  whose: user
  in_logs: 0
  source: src/condor_utils/docker-api.cpp
  example: 'ERROR: Requested container service ''web'' was not assigned a port, or the assigned port was not valid.'

- id: condor-docker-login-missing
  rule: submission-refused
  needles: [Cannot locate docker credentials file, DOCKER_CONFIG directory is not defined]
  title: a job is to send Docker credentials, and the user has none
  meaning: docker_send_credentials needs the config.json that a login to the registry writes.
  advice: Run `docker login` on the submit host, or remove the command for a public image.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: Cannot locate docker credentials file /home/carol/.docker/config.json'

- id: condor-hold-with-spool
  rule: submission-refused
  needles: [to 'true' when using -remote or -spool]
  title: a job cannot be submitted on hold together with spooling
  meaning: Spooling uses the hold state itself, so hold = true is refused.
  advice: Remove the command, and run condor_hold afterwards.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: Cannot set hold to ''true'' when using -remote or -spool'

- id: condor-s3-keys-missing
  rule: submission-refused
  needles: ['[s3|gs]:// URLs require', '[s3|gs]:// URLS require', 's3:// URLs require']
  title: a job has S3 URLs and names no key files
  meaning: HTCondor signs such URLs itself, and needs a file with the key's id and one with its secret.
  advice: Set aws_access_key_id_file and aws_secret_access_key_file.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: [s3|gs]:// URLs require [s3|aws|gs]_access_key_id_file to be set.'

- id: condor-accounting-name
  rule: submission-refused
  needles: [Invalid accounting_group]
  captures:
    name: 'accounting_group\w*: (.+)'
  title: a job's accounting group or user is not a valid name
  meaning: The value {name|in the message} has a space or another character that a submitter's name may not have.
  advice: Write the name alone, without spaces or a comment after it.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: Invalid accounting_group: my group'

- id: condor-concurrency-invalid
  rule: submission-refused
  needles: [Invalid concurrency limit ', concurrency_limits_expr can't be used together]
  captures:
    name: limit '([^']+)'
  title: a job's concurrency limit is not valid
  meaning: >-
    A limit is a name of letters, digits and underscores, with an optional count after a colon. It cannot be combined
    with concurrency_limits_expr. The job has {name|-}.
  advice: Correct concurrency_limits.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: Invalid concurrency limit ''my-licence'''

- id: condor-requirements-circular
  rule: submission-refused
  needles:
    - Is Circular. Did you intend to use
    - self reference is not allowed
    - iteration limit exceeded while macro expanding
  title: an expression or macro refers to itself
  meaning: Its value contains its own name, so it can never be worked out.
  advice: Use another name for the part that it builds on.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: request_memory=RequestMemory*2 is invalid. self reference is not allowed'

- id: condor-retry-memory
  rule: submission-refused
  needles: [must have an increasing sequence of values, retry increment must be a positive number]
  title: the values for retrying with more memory or disk do not grow
  meaning: Each value of a retry_request command must be larger than the request before it.
  advice: Correct the list, and give each value a unit.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: retry_request_memory must have an increasing sequence of values, but 1024 is not greater than 2048'

- id: condor-macro-function
  rule: submission-refused
  needles:
    - '$INT() error:'
    - '$REAL() error:'
    - '$CHOICE() error:'
    - '$RANDOM_INTEGER() error:'
    - '$SUBSTR() error:'
    - '$RANDOM_CHOICE() error:'
    - 'Failed to expand macros in:'
    - '$INT() macro:'
    - '$CHOICE() macro:'
  captures:
    said: '(\$\w+\(\) (?:error|macro): [^"]+)'
  title: a macro function got an argument that it cannot use
  meaning: >-
    A function such as $INT() or $CHOICE() could not be expanded. Usually its variable is undefined or is not a number.
    HTCondor says "{said|-}".
  advice: Define the variable above that line, and pass its name without $().
  whose: user
  in_logs: 0
  source: src/condor_utils/config.cpp
  example: 'condor_submit: ERROR: $INT() error: n+1 does not evaluate to an integer'

- id: condor-quote-unbalanced
  rule: submission-refused
  needles: [Unbalanced quote starting here, Unterminated double-quote]
  title: a quote in a job's arguments or environment is not closed
  meaning: >-
    The whole value goes in double quotes, and a part with spaces in single quotes. A quote that is meant literally is
    written twice.
  advice: Correct the quotes, or move the command into a script.
  whose: user
  in_logs: 0
  overruled_by: [condor-arguments-quoting]
  source: src/condor_utils/condor_arglist.cpp
  example: 'ERROR: Unbalanced quote starting here: ''a b'

- id: condor-environment-entry
  rule: submission-refused
  needles: [Missing '=' after environment variable, 'ERROR: missing variable in ''']
  captures:
    name: variable (?:in )?'([^']+)'
  title: an entry of a job's environment is not NAME=VALUE
  meaning: >-
    Usually a value has a space and no single quotes, so its second word counts as a new entry. The entry is {name|-}.
  advice: Put the whole list in double quotes, and each value with spaces in single quotes.
  whose: user
  in_logs: 0
  source: src/condor_utils/env.cpp
  example: 'ERROR: Missing ''='' after environment variable ''world''.'

- id: condor-output-destination
  rule: submission-refused
  needles: [output_destination must be a URL, You cannot use both output_destination]
  title: output_destination is not a URL, or is combined with output_directory
  meaning: output_destination sends the output through a transfer plug-in, so it cannot be a plain folder.
  advice: For a folder on the submit host, use output_directory or transfer_output_remaps.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'WARNING: output_destination must be a URL, did you mean output_directory ?'

- id: condor-grid-resource
  rule: submission-refused
  needles:
    - No resource identifier was found
    - attribute not defined for grid universe job
    - is not set properly in the job ad
    - missing schedd name
    - missing pool name
  pattern: No resource identifier|GridResource|grid_resource|grid universe
  title: a grid job has no complete grid_resource
  meaning: >-
    The grid universe needs grid_resource, with the type and the remote service. The type condor needs both a schedd and
    a pool.
  advice: Add or complete grid_resource, or use the vanilla universe.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: No resource identifier was found.'

- id: condor-cloud-file
  rule: job-io-path-error
  needles:
    - Failed to open public key file
    - Failed to open private key file
    - Failed to open user data file
    - Failed to open auth file
    - Failed to open metadata file
  needs_name: true
  title: a key or data file of a cloud job cannot be opened
  meaning: condor_submit cannot read a file that an EC2, GCE or Azure command names.
  advice: Correct the path and the file's rights.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'condor_submit: ERROR: Failed to open private key file /home/carol/ec2.key (No such file or directory)'

- id: condor-transfer-needed
  rule: submission-refused
  needles: [You explicitly requested that the executable be transfer]
  title: a job is to transfer its executable, with file transfer off
  meaning: transfer_executable is true, and should_transfer_files is NO.
  advice: Set should_transfer_files to YES, or transfer_executable to false.
  whose: user
  in_logs: 0
  source: src/condor_utils/submit_utils.cpp
  example: 'ERROR: You explicitly requested that the executable be transfered, but for this to work'

- id: condor-notify-user
  rule: submission-refused
  needles: [This means notification email will go to user]
  title: notify_user was used to switch mail off
  meaning: notify_user takes an address, so mail would go to a user of that name.
  advice: Write `notification = never` instead.
  whose: user
  in_logs: 0
  weight: remark
  source: src/condor_utils/submit_utils.cpp
  example: This means notification email will go to user "never@example.org".

- id: condor-interactive-factory
  rule: submission-refused
  needles: [Interactive jobs cannot be materialized late]
  title: an interactive job cannot use max_idle or max_materialize
  meaning: Those commands create jobs later, and an interactive job must exist at once.
  advice: Remove them for the interactive run.
  whose: user
  in_logs: 0
  source: src/condor_submit.V6/submit.cpp
  example: 'ERROR: Interactive jobs cannot be materialized late'

- id: condor-eos-path
  rule: submission-refused
  needles: [schedds cannot use /eos paths]
  title: the submit file has a path on EOS, which this site's schedds refuse
  meaning: The site does not allow /eos for the executable, input, output, log or the folder of the submission.
  advice: Submit from AFS and name EOS files by root:// URLs, or use the site's EosSubmit schedds.
  whose: user
  in_logs: 0
  source: A submit requirement of CERN's batch service
  example: 'ERROR: Standard batch schedds cannot use /eos paths directly within the submit file.'
