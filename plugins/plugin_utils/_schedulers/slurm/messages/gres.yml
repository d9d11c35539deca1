---
- id: slurm-gres-count-low
  rule: node-down
  needles:
    - count repor
    - count too low
    - count too l
    - reported but not configured
    - Could not unpack gres data
    - changed and jobs are using them
  pattern: gres
  captures:
    gres: (gres/[\w:]+)
    counts: \((\d+ (?:<|!=) \d+)\)
  title: a node reports fewer GPUs or other GRES than slurm.conf declares
  meaning: >-
    slurmd reports another number of {gres|a generic resource} than Gres on its NodeName line declares, so Slurm drained
    the node. The two counts are {counts|-}. Usually gres.conf is missing or wrong there, or the driver was not loaded
    when slurmd started.
  advice: >-
    On the node, compare `nvidia-smi -L` and `slurmd -G` with gres.conf and slurm.conf. Restart slurmd, and resume the
    node.
  whose: site
  cases:
    - when: \(0 < (?P<declared>\d+)\)
      meaning: >-
        slurm.conf declares {declared} of {gres|a generic resource} for the node, and slurmd found none, so Slurm
        drained it. Usually gres.conf is missing or wrong there, AutoDetect does not work, or the driver was not loaded
        when slurmd started.
      example: Reason=gres/gpu count reported lower than configured (0 < 2) [slurm@2025-03-04T10:00:01]
    - when: \((?P<found>\d+) < (?P<declared>\d+)\)
      meaning: >-
        slurm.conf declares {declared} of {gres|a generic resource} for the node, and slurmd found only {found}, so
        Slurm drained it. A device has failed or was removed, or the declared count is too high.
      example: Reason=gres/gpu count reported lower than configured (1 < 2) [slurm@2025-03-04T10:00:01]
  source: src/interfaces/gres.c
  example: Reason=gres/gpu count reported lower than configured (0 < 8) [slurm@2025-03-04T10:00:01]

- id: slurm-gres-device-missing
  rule: config-invalid
  needles: [can't stat gres.conf file, Waiting for gres.conf file, is not a valid character or block device]
  captures:
    path: (?<![\w/.-])(/dev/[\w/-]+)
  title: gres.conf names a device file that does not exist on the node
  meaning: >-
    The device {path|in gres.conf} is missing, so slurmd does not start. Usually the GPU driver is not installed or was
    not loaded yet. Otherwise the node has fewer GPUs than gres.conf lists.
  advice: >-
    Run `nvidia-smi` there, which also creates the files. Start nvidia-persistenced before slurmd, or correct File in
    gres.conf.
  reads_inner_error: false
  whose: site
  source: src/interfaces/gres.c
  example: 'slurmd: fatal: can''t stat gres.conf file /dev/nvidia0: No such file or directory'

- id: slurm-gres-no-autodetect
  rule: config-invalid
  needles:
    - We were configured to autodetect
    - We were configured with nvml functionality
    - weren't able to find that lib
    - but that lib wasn't found on the system
  captures:
    library: (?:autodetect|with) (\w+) functionality
  title: gres.conf asks for AutoDetect, but the GPU library is missing from Slurm's build or from the node
  meaning: >-
    AutoDetect needs {library|the vendor's library}. Slurm was built without it, or it is not installed on this node, so
    no GPU is found.
  advice: >-
    Build Slurm where the library is installed, and install the driver on the node. Or list the devices with File in
    gres.conf.
  whose: site
  overruled_by: [slurm-gres-not-built-in]
  cases:
    - when: that lib wasn't found on the system
      title: gres.conf asks for AutoDetect=nvml, but the NVIDIA driver's library is not on this host
      meaning: >-
        Slurm was built with NVML, and cannot load libnvidia-ml.so here. The driver is not installed, or this node or
        container has no GPU.
      advice: Install the driver, or set AutoDetect only for the nodes that have GPUs.
      example: 'slurmd: We were configured with nvml functionality, but that lib wasn''t found on the system.'
  source: src/interfaces/gpu.c
  example: >-
    slurmd: fatal: We were configured to autodetect nvml functionality, but we weren't able to find that lib when Slurm
    was configured.

- id: slurm-gres-without-file
  rule: config-invalid
  needles:
    - Ignoring file-less GPU
    - config-only GPU due to lack of File
    - lacks "File=" parameter
    - lacks File parameter
    - autodetected GPUs are being ignored
  title: a GPU in slurm.conf matches no device in gres.conf
  meaning: >-
    slurm.conf declares a GPU for the node, and slurmd has no device file for it, so it drops that GPU. gres.conf has no
    File for it, and AutoDetect is off or found no GPU of that type.
  advice: >-
    Add a line with Name=gpu and File to gres.conf, or make the type in slurm.conf a part of the name that `slurmd -G`
    shows.
  whose: site
  overruled_by: [slurm-gpus-not-declared, slurm-gpu-type-unmatched]
  source: src/plugins/gres/gpu/gres_gpu.c
  example: 'slurmd: error: Discarding the following config-only GPU due to lack of File specification:'

- id: slurm-gres-cores-wrong
  rule: config-invalid
  needles:
    - invalid GRES core specification
    - invalid GRES cpu specification
    - Invalid GRES data for
    - doesn't match socket boundaries
    - mismatching Cores or Links
    - CPU affinity bitmask
    - GRES autode
  title: the cores that gres.conf gives for a device do not fit the node
  meaning: >-
    Cores in gres.conf must be Slurm's own core numbers, without threads, and must cover whole sockets. The given or
    detected ones do not.
  advice: >-
    Correct Cores from `lstopo -l`, or leave it out. For GPUs tied to parts of a socket, use
    SlurmdParameters=l3cache_as_socket or numa_node_as_socket.
  whose: site
  source: src/interfaces/gres.c
  example: >-
    [2025-03-04T10:00:01.123] error: _node_config_validate: gres/gpu: invalid GRES core specification (48-63,176-191) on
    node node01

- id: slurm-gres-conf-wrong
  rule: config-invalid
  needles:
    - gres.conf duplicate records
    - Invalid GRES record
    - 'fatal: gres.conf for'
    - Ignoring gres.conf record
    - duplicate device file name
    - GRES in slurm.conf have a type while
    - No plugin configured to process GRES
    - Ignoring unknown GRES
    - unknown autodetect flag
    - File and MultipleFiles options are
    - Invalid GRES data, no type name
  captures:
    what: '(?:error|fatal): (.{1,160})'
  title: gres.conf contradicts itself or slurm.conf
  meaning: 'A record is repeated, inconsistent or not listed in GresTypes: {what|see the message}.'
  advice: Correct gres.conf, list each name in GresTypes, and check with `slurmd -G`.
  whose: site
  overruled_by: [slurm-gres-duplicate, slurm-gres-count-not-files]
  source: src/interfaces/gres.c
  example: 'slurmd: fatal: gres.conf duplicate records for gpu'

- id: slurm-gres-invalid
  rule: job-request-unsatisfiable
  needles: [Invalid generic resource (gres) specification]
  pattern: ^(?!.*(?:create|Unable to create job) step)
  title: the job asks for a GPU or other GRES that this cluster does not define
  meaning: >-
    Slurm knows no generic resource of that name and type. Usually the cluster has no GPUs of that type, or GresTypes
    and the nodes' Gres in slurm.conf do not declare them. Otherwise the value of --gres is malformed.
  advice: Compare the request with `sinfo -o '%P %G'`. The form is --gres=gpu:TYPE:COUNT.
  whose: user
  in_logs: 0
  overruled_by: [slurm-gpu-counts-conflict]
  cases:
    - beside: \bGres(?:Types)? ?= ?\(null\)
      title: the job asks for GPUs, but slurm.conf does not declare any
      meaning: >-
        The text shows no Gres in Slurm's configuration. Slurm knows GPUs only if GresTypes and the nodes' Gres in
        slurm.conf declare them, whatever the hardware has.
      example: |-
        sbatch: error: Invalid generic resource (gres) specification
        GresTypes = (null)
    - beside: (?<!')(?P<asked>--gres[= ]\w+:\w\S*|--gpus[\w-]*[= ]\w\S*)
      meaning: >-
        The job asks for {asked}, and Slurm knows no such resource. Usually the cluster has no GPUs of that type, or
        GresTypes and the nodes' Gres in slurm.conf do not declare them. The form must be NAME:TYPE:COUNT or NAME:COUNT.
      example: |-
        $ sbatch --gres=gpu:v9:1 a.sh
        sbatch: error: Invalid generic resource (gres) specification
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Batch job submission failed: Invalid generic resource (gres) specification'

- id: slurm-gres-repeated
  rule: submission-refused
  needles:
    - Duplicate generic resource (gres) specification
    - Invalid GRES specification (with and without type identification)
  title: the job asks for the same GRES twice
  meaning: One resource is requested twice, or once with a type and once without, as with both --gres and --gpus.
  advice: 'Keep one request. Look also at the #SBATCH lines and the SBATCH_ variables.'
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Invalid GRES specification (with and without type identification)'

- id: slurm-gres-option-unsupported
  rule: submission-refused
  needles: [GRES option unsupported by configured SelectType]
  title: the job's GPU options need SelectType=select/cons_tres
  meaning: >-
    Options such as --gpus and --gpus-per-task work only with select/cons_tres, and this cluster uses another plugin.
  advice: Use --gres=gpu:COUNT, or change SelectType.
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: >-
    sbatch: error: Batch job submission failed: Requested GRES option unsupported by configured SelectType plugin

- id: slurm-gres-step-too-many
  rule: job-request-unsatisfiable
  needles: [Insufficient GRES available in allocation]
  title: a step asks for more GPUs than its job has
  meaning: The job's allocation has fewer of that resource than srun asks for.
  advice: Ask for them in sbatch or salloc too, or lower the step's request.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to create step for job 7: Insufficient GRES available in allocation'

- id: slurm-restricted-cores
  rule: config-invalid
  needles: [RestrictedCoresPerGPU]
  pattern: RestrictedCoresPerGPU(?::|=\d+ but)
  title: RestrictedCoresPerGPU does not fit a node's GPUs
  meaning: The node has no GPUs, their Cores are not known, or they do not have that many cores of their own.
  advice: Lower RestrictedCoresPerGPU, or give Cores for each GPU in gres.conf.
  whose: site
  source: src/common/slurm_errno.c
  example: 'Reason=RestrictedCoresPerGPU: Not enough unique cores per GPU'

- id: slurm-tres-invalid
  rule: submission-refused
  needles: [Invalid Trackable RESource (TRES) specification]
  title: the job's --gres or another resource request is empty, malformed or names a resource that the cluster lacks
  meaning: >-
    Slurm cannot read the value of --gres, --gpus or a TRES list. It is empty or misspelt, or the cluster has no such
    resource, such as GPUs.
  advice: Compare it with `sinfo -o %G` and `sacctmgr show tres`. AccountingStorageTRES adds one.
  whose: user
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'sbatch: error: Invalid Trackable RESource (TRES) specification'
- id: slurm-gpus-not-declared
  rule: config-invalid
  needles: [autodetected GPUs are being ignored]
  title: slurmd detected GPUs that the node's Gres in slurm.conf does not declare, and ignores them
  meaning: >-
    AutoDetect found the GPUs, but Slurm uses only those that Gres on the node's line declares. That line has no Gres,
    too low a count, or a type that is no part of the detected name.
  advice: >-
    Set Gres=gpu:COUNT on the node's line and GresTypes=gpu, and restart the daemons. `slurmd -G` shows the detected
    type.
  whose: site
  in_logs: 0
  overruled_by: [slurm-gpu-type-unmatched]
  source: src/plugins/gres/gpu/gres_gpu.c
  example: 'slurmd: warning: The following autodetected GPUs are being ignored:'
- id: slurm-gpu-type-unmatched
  rule: config-invalid
  needles: ['GRES[gpu] Type:']
  pattern: 'error: GRES\[gpu\] Type:(?!\(null\))\S+ .*File:\(null\)'
  captures:
    type: Type:(\S+)
    count: Count:(\d+)
  title: the GPU type in the node's Gres matches no GPU that slurmd found
  meaning: >-
    The configuration declares {count|some} GPUs of the type "{type}", with no File. No detected GPU has that in its
    name, so slurmd discards the entry and uses no real device for it.
  advice: >-
    Add a line with Name=gpu and File to gres.conf, or make the type in slurm.conf a part of the name that `slurmd -G`
    shows.
  whose: site
  in_logs: 0
  source: src/plugins/gres/gpu/gres_gpu.c
  example: 'slurmd: error: GRES[gpu] Type:a100 Count:2 Cores(8):(null) Links:(null) Flags:HAS_TYPE File:(null)'
- id: slurm-gres-not-built-in
  rule: config-invalid
  needles: [weren't able to find that lib]
  captures:
    library: (?:autodetect|with) (\w+) functionality
  title: gres.conf asks for AutoDetect, but this Slurm was built without the GPU library
  meaning: >-
    AutoDetect={library|nvml} needs a plugin that Slurm builds only if that library is there when it is built, and it
    was not. Installing the driver afterwards does not help.
  advice: >-
    Build Slurm where the library is installed, and install the driver on the node. Or list the devices with File in
    gres.conf.
  whose: site
  in_logs: 0
  source: src/interfaces/gpu.c
  example: 'slurmd: fatal: We were configured to autodetect rsmi functionality, but we weren''t able to find that lib'
- id: slurm-gres-count-not-files
  rule: config-invalid
  needles: [count does not match File value]
  title: Count in gres.conf differs from the number of its device files
  meaning: A line of gres.conf gives both Count and File, and File names another number of devices.
  advice: Leave Count out, or correct the range in File.
  whose: site
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'slurmd: fatal: Invalid GRES record for gpu, count does not match File value'
