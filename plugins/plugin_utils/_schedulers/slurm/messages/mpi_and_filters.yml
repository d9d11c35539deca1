---
- id: slurm-pmix-step-without-library
  rule: job-launch-failure
  needles: [can not load PMIx library, incorrect PMIx library version]
  pattern: '\b(?:srun|slurmstepd): error'
  title: the PMIx library that Slurm's MPI plugin needs is not installed
  meaning: >-
    The step asks for --mpi=pmix, and Slurm cannot load libpmix.so on this host, or finds another version than it was
    built with.
  advice: Install that PMIx with its development package (libpmix-dev or pmix-devel), or use --mpi=pmi2.
  whose: site
  in_logs: 0
  source: src/plugins/mpi/pmix/mpi_pmix.c
  example: 'srun: error: mpi/pmix_v5: init: (null) [0]: mpi_pmix.c:193: pmi/pmix: can not load PMIx library'

- id: slurm-pmix-library-missing
  rule: config-warning
  needles:
    - can not load PMIx library
    - 'MPI: Cannot create context for mpi/pmix'
    - Couldn't load specified plugin name for mpi/pmix
    - incorrect PMIx library version
  title: the PMIx library that Slurm's MPI plugin needs is not installed
  meaning: >-
    Slurm was built with PMIx, and cannot load libpmix.so on this host, or finds another version. The daemons run
    without it. Only steps with --mpi=pmix fail.
  advice: >-
    Install the PMIx that Slurm was built with, including its development package (libpmix-dev or pmix-devel), and
    restart the daemons.
  cases:
    - beside: (?i)invalid MPI type '?pmix
      meaning: >-
        The step asks for PMIx, and Slurm cannot load libpmix.so on this host, or finds another version than it was
        built with.
      weight: cause
      example: |-
        error: mpi/pmix_v4: pmi/pmix: can not load PMIx library
        srun: error: Invalid MPI type 'pmix', --mpi=list for acceptable types
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [slurm-pmix-step-without-library, slurm-mpi-plugin-missing]
  source: src/plugins/mpi/pmix/mpi_pmix.c
  example: 'slurmd: error: mpi/pmix_v4: init: (null) [0]: mpi_pmix.c:193: pmi/pmix: can not load PMIx library'

- id: slurm-mpi-type-invalid
  rule: job-launch-failure
  needles:
    - Invalid MPI type
    - invalid MPI type
    - Invalid MPI plugin name
    - 'MPI: Unable to load any plugin'
    - unable to resolve MPI plugin offset
  captures:
    type: (?i:MPI type) '([^']+)'|--mpi=(?!list)(\w+)
  title: the MPI type of the step is not available
  meaning: >-
    The type {type|in --mpi or MpiDefault} is not one that this Slurm could load. Usually Slurm was built without that
    plugin, or the PMIx library that it needs is missing on this host.
  advice: Choose one from `srun --mpi=list`.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-mpi-plugin-missing, slurm-pmix-step-without-library]
  source: src/common/slurm_errno.c
  example: 'srun: error: Invalid MPI type ''pmix_v3'', --mpi=list for acceptable types'

- id: slurm-pmix-step-failed
  rule: job-launch-failure
  needles:
    - mpi/pmix_v
    - MPI plugin's pre-launch setup failed
    - Failed mpi_g_slurmstepd_prefork
    - Failed mpi_hook_slurmstepd_prefork
    - 'mpi/pmi2:'
    - 'mpi/pmix: ERROR'
  pattern: error|ERROR|pre-launch
  fallback: true
  title: Slurm's MPI plugin could not connect the tasks of a step
  meaning: >-
    The PMI helpers on the job's nodes could not start or reach each other. A node or task failed first, a firewall
    blocks ports between the nodes, or the versions of PMIx differ.
  advice: >-
    Look for an earlier error of a task. Allow all traffic between the nodes, and try SLURM_PMIX_DIRECT_CONN=false or
    --mpi=pmi2.
  whose: site
  in_logs: 0
  overruled_by:
    - slurm-pmix-folder
    - slurm-pmix-task-aborted
    - slurm-pmix-peer-lost
    - slurm-pmi2-not-understood
    - slurm-pmix-server-failed
    - slurm-pmix-ucx-failed
    - slurm-out-of-memory
  weight: symptom
  source: src/plugins/mpi/pmix/pmixp_server.c
  example: >-
    slurmstepd: error: mpi/pmix_v4: pmixp_dconn_connect: node01 [0]: pmixp_dconn.h:246: Cannot establish direct
    connection to node02 (1)

- id: slurm-lua-script-broken
  rule: hook-failure
  needles:
    - 'job_submit/lua:'
    - 'cli_filter/lua:'
    - Lua script loading failed
    - Requested Lua function not found
    - Lua function returned nil
    - Lua function execution failed
    - Unable to stat /etc/slurm/job_submit.lua
  pattern: >-
    ^(?!.*\b(?:sbatch|srun|salloc): error: (?:job_submit|cli_filter)/lua: (?!.*\.lua)).*(?:error|Lua |Unable to stat)
  captures:
    where: (?<![\w/.-])(/\S+\.lua(?::\d+)?)
    why: '\.lua:\d+: (.+)'
  title: the site's Lua submit script is missing or has an error
  meaning: >-
    The script {where|job_submit.lua} could not be loaded, or failed while it ran: {why|see the message}. Jobs are
    refused, and slurmctld does not start with a script that it cannot load.
  advice: >-
    Check it with `luac -p`. It must be beside slurm.conf, and define slurm_job_submit and slurm_job_modify, which each
    return a number.
  inner:
    ENOENT:
      title: the site's Lua submit script does not exist
      meaning: >-
        The configuration turns on a Lua plugin, and its script {where|job_submit.lua} is missing. slurmctld does not
        start without its job_submit.lua.
  cases:
    - when: (?P<fault>(?:attempt to|bad argument) .{1,140})|failed due to runtime error
      title: the site's Lua submit script fails with an error while it runs
      meaning: >-
        The script {where|job_submit.lua} has a bug. Lua says: {fault|a runtime error}. Often it uses a field that the
        job has not set, which is nil. A job that reaches that line is refused.
      example: >-
        [2025-03-04T10:00:01.002] error: job_submit/lua: /etc/slurm/job_submit.lua: /etc/slurm/job_submit.lua:12:
        attempt to compare nil with number
    - when: expected (?:near|\(to close)|unexpected symbol|unfinished string|syntax error near|invalid syntax
      title: the site's Lua submit script has a syntax error
      meaning: >-
        Lua cannot load {where|job_submit.lua}. It says: {why|-}. A running slurmctld keeps the previous script, and a
        new start fails.
      example: >-
        [2025-03-04T10:00:01.002] error: job_submit/lua: /etc/slurm/job_submit.lua: /etc/slurm/job_submit.lua:12: 'then'
        expected near 'end'
    - when: missing required function|required function\(s\) not present|function not found
      title: the site's Lua submit script lacks a function that Slurm calls
      meaning: >-
        The script {where|job_submit.lua} does not define all the functions of its plugin. job_submit.lua needs both
        slurm_job_submit and slurm_job_modify.
      example: >-
        [2025-03-04T10:00:01.002] error: job_submit/lua: /etc/slurm/job_submit.lua: missing required function
        slurm_job_modify
  whose: site
  source: src/plugins/job_submit/lua/job_submit_lua.c
  example: >-
    [2025-03-04T10:00:01.123] error: job_submit/lua: /etc/slurm/job_submit.lua:12: attempt to compare nil with number

- id: slurm-filter-refused
  rule: submission-refused
  needles:
    - cli_filter plugin terminated with error
    - 'submission failed: Unspecified error'
    - 'allocate resources: Unspecified error'
    - 'allocate failed: Unspecified error'
    - 'allocation failure: Unspecified error'
  title: the site's submit filter refused the job
  meaning: >-
    A job_submit or cli_filter plugin of this site returned an error. Usually the job breaks one of the site's own
    rules.
  advice: Follow that message. If there is none, read slurmctld's log and job_submit.lua.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-site-budget-empty]
  source: src/sbatch/opt.c
  example: 'sbatch: error: Batch job submission failed: Unspecified error'
