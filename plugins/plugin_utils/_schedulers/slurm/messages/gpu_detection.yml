---
- id: slurm-gpu-library-not-on-node
  rule: config-invalid
  needles: [but that lib wasn't found.]
  captures:
    kind: with (\w+), but
  title: gres.conf asks for AutoDetect, but the GPU vendor's library is not installed on the node
  meaning: >-
    Slurm was built for {kind|that kind of GPU}, and cannot load its library here: librocm_smi64.so for rsmi, or
    libze_loader.so for oneAPI. So it finds no GPU.
  advice: Install the library on the node, put its folder on the loader's path, and restart slurmd.
  whose: site
  in_logs: 0
  source: src/interfaces/gpu.c
  example: 'slurmd: Configured with oneAPI, but that lib wasn''t found.'

- id: slurm-gpu-library-not-built-in
  rule: config-invalid
  needles: [isn't enabled during the build]
  captures:
    kind: with (\w+), but
  title: gres.conf asks for AutoDetect, but this Slurm was built without that GPU library
  meaning: Support for {kind|that kind of GPU} was left out, because its development files were missing at the build.
  advice: Build Slurm again where they are installed, or list the devices with File in gres.conf.
  whose: site
  in_logs: 0
  source: src/interfaces/gpu.c
  example: 'slurmd: Configured with rsmi, but rsmi isn''t enabled during the build.'

- id: slurm-gpu-count-unreadable
  rule: node-down
  needles: [Failed to get device count]
  captures:
    why: 'device count: (.{1,80})'
  title: slurmd cannot ask the GPU driver for the node's GPUs
  meaning: >-
    The vendor's library answered: {why|an error}. Usually the driver is not loaded, or was updated without a reboot.
  advice: Run nvidia-smi or rocm-smi on the node. When that works, restart slurmd.
  whose: site
  in_logs: 0
  needs_name: true
  source: src/plugins/gpu/nvml/gpu_nvml.c
  example: 'slurmd: error: Failed to get device count: Uninitialized'

- id: slurm-gpu-affinity-unknown
  rule: config-invalid
  needles: [No CPU affinity for device, Conversion from machine to abstract failed, Failed to get cpu affinity of GPU]
  title: AutoDetect cannot tell which CPUs belong to a GPU
  meaning: >-
    The CPUs that the driver reports are none, or are not among those that slurmd sees. That happens in virtual
    machines, and when slurmd is confined to a few CPUs.
  advice: Let slurmd see all CPUs, or turn AutoDetect off and list the GPUs with File in gres.conf.
  whose: site
  in_logs: 0
  source: src/plugins/gpu/nvml/gpu_nvml.c
  example: 'slurmd: fatal: _set_cpu_set_bitstr: cpu_set_bitstr is empty! No CPU affinity for device'

- id: slurm-autodetect-on-cloud-node
  rule: config-invalid
  needles: [Cannot use AutoDetect on cloud]
  captures:
    node: node "([^"]+)"
  title: gres.conf uses AutoDetect for a cloud or dynamic node, which the controller cannot do
  meaning: >-
    slurmctld reads the GPUs of {node|such a node} from its own gres.conf before the node exists, and cannot detect
    them.
  advice: List that node's GPUs with File in gres.conf, and set AutoDetect=off for it.
  whose: site
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'slurmctld: error: Cannot use AutoDetect on cloud/dynamic node "gpu01"'

- id: slurm-gres-line-wrong
  rule: config-invalid
  needles:
    - can't parse gres.conf file record
    - In-line AutoDetect requires NodeName
    - duplicate node-local AutoDetect
    - MultipleFiles does not contain multiple files
    - has invalid count value
    - Ignoring invalid Links=
    - has CPUs configured for only some of the records
    - multiple configurations with and without "File"
    - multiple configurations without "File"
  captures:
    what: '(?:error|fatal): (.{1,140}?)\.?$'
  title: a line of gres.conf is malformed or contradicts another
  meaning: 'Slurm cannot use the line as it stands, and reports: {what|a fault}.'
  advice: Correct gres.conf, and test it with `slurmd -G`.
  whose: site
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'slurmd: error: gres.conf: In-line AutoDetect requires NodeName to take effect'

- id: slurm-gres-changed-under-job
  rule: job-failed
  needles: [count mismatch on node, not found on node]
  pattern: 'Killing job \d+: gres/'
  captures:
    node: on node (\S+)
  title: slurmctld ended a job, because the GPUs or other GRES of its node changed
  meaning: After a restart or reconfigure, {node|the node} no longer has the number or type that the job was given.
  advice: Submit the job again. Drain a node before you change its Gres.
  whose: site
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'slurmctld: error: Killing job 41: gres/gpu count mismatch on node gpu01 (4 != 2)'

- id: slurm-gres-books-wrong
  rule: job-state-stale
  needles:
    - overallocated resources by
    - has gres specification while node
    - lacking that gres
    - failed to satisfy gres-per-job counter
    - no gres allocation recorded
  title: slurmctld's count of a node's GPUs does not match its jobs
  meaning: That follows a change of Gres or gres.conf while jobs were running, or is a defect in Slurm.
  advice: >-
    Compare slurm.conf and gres.conf on the controller and the node. Drain the node before you correct them and restart
    the daemons, because slurmctld ends jobs whose GRES has changed.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/stepmgr/gres_stepmgr.c
  example: 'slurmctld: error: gres/gpu: job 41 node gpu01 overallocated resources by 1, (5 > 4)'

- id: slurm-gpu-usage-unreadable
  rule: config-warning
  needles: ['NVML: Failed to get', 'RSMI: Failed to get usage', GPU usage accounting disabled]
  pattern: 'NVML: Failed to get (?:\w+ running|process)|RSMI|accounting disabled'
  title: Slurm cannot read how much a job uses its GPUs
  meaning: The GPU or its driver does not report usage for each process, as with MIG. The job itself is not affected.
  advice: To silence it, set JobAcctGatherParams=DisableGPUAcct.
  whose: site
  in_logs: 0
  weight: remark
  source: src/plugins/gpu/nvml/gpu_nvml.c
  example: 'slurmstepd: error: NVML: Failed to get process count for gpu utilization(3): Not Supported'

- id: slurm-gres-needs-root
  rule: config-warning
  needles: [GRES hardware unless Slurmd was started as root]
  title: slurmd does not run as root, so it cannot set up the job's GPUs
  meaning: Setting a GPU's frequency needs root.
  advice: Run slurmd as root, or leave out --gpu-freq and GpuFreqDef.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/mgr.c
  example: >-
    slurmstepd: error: step_hardware_init: invalid permissions: cannot initialize GRES hardware unless Slurmd was
    started as root

- id: slurm-feature-helper-failed
  rule: config-invalid
  needles:
    - failed to set new value for feature
    - previously registered with different helper
    - 'helpers.conf: Invalid AllowUserBoot'
  title: a helper for changeable node features failed, or helpers.conf is wrong
  meaning: node_features/helpers could not register or set the feature.
  advice: Check helpers.conf, and run the helper by hand on the node.
  whose: site
  in_logs: 0
  source: src/plugins/node_features/helpers/node_features_helpers.c
  example: 'slurmd: error: failed to set new value for feature: mig=on'
