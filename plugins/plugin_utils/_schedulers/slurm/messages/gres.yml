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
    - when: Could not unpack gres
      title: slurmctld cannot read what a node reports about its GRES
      meaning: >-
        The data in the registration is not in the form that the controller expects. Usually the two differ in release
        or in GresTypes.
      advice: Compare the release and slurm.conf of the node with those of the controller.
      example: Reason=Could not unpack gres data [slurm@2025-03-04T10:00:01]
    - when: changed and jobs are using
      title: the number or type of a node's GPUs or other GRES changed while jobs were using them
      meaning: >-
        slurmd now reports another count or type of {gres|a generic resource} than before, so Slurm drained the node.
        The two counts are {counts|-}.
      example: Reason=gres/gpu count changed and jobs are using them (4 != 3) [slurm@2025-03-04T10:00:01]
    - when: type \((?P<kind>[^)]+)\) reported but not
      title: a node reports a type of GPU or other GRES that slurm.conf does not declare
      meaning: >-
        slurmd reports the type {kind}, from gres.conf or AutoDetect, and Gres on its NodeName line does not have that
        type.
      advice: Give the same type in gres.conf and on the NodeName line, restart the daemons, and resume the node.
      example: Reason=gres/gpu type (a100) reported but not configured [slurm@2025-03-04T10:00:01]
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
  cases:
    - when: not a valid character
      title: a File in gres.conf is not a device
      meaning: '{path|The file} exists, and is an ordinary file or a folder.'
      advice: Name the device files themselves in gres.conf.
      example: '[2025-03-04T10:00:01.002] error: /dev/dri is not a valid character or block device, fix your gres.conf'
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
  captures:
    gpu: file-less GPU (\S+)
  title: a GPU in slurm.conf matches no device in gres.conf
  meaning: >-
    slurm.conf declares a GPU for the node, and slurmd has no device file for it, so it drops that GPU. gres.conf has no
    File for it, and AutoDetect is off or found no GPU of that type. The entry is {gpu|-}.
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
  captures:
    given: specification \(([\d,-]+)\)|Cores=([\d,-]+)
  title: the cores that gres.conf gives for a device do not fit the node
  meaning: >-
    Cores in gres.conf must be Slurm's own core numbers, without threads, and must cover whole sockets. The given or
    detected ones do not. They are {given|-}.
  advice: >-
    Correct Cores from `lstopo -l`, or leave it out. For GPUs tied to parts of a socket, use
    SlurmdParameters=l3cache_as_socket or numa_node_as_socket.
  cases:
    - when: GRES autode
      title: the cores that AutoDetect gives for a GPU do not cover whole sockets
      meaning: >-
        The driver ties the GPU to a part of a socket, usually one NUMA node, and Slurm accepts only whole sockets as it
        counts them. So the node's registration is invalid.
      example: >-
        Reason=gres/gpu GRES autodetected core affinity 0-15 on node n1 doesn't match socket boundaries. (Socket 0 is
        cores 0-63).
    - when: mismatching Cores or Links
      title: Cores or Links in gres.conf differ from what AutoDetect found, so slurmd ignores the GPU
      meaning: With AutoDetect, a line of gres.conf must agree with the detected device.
      advice: Remove Cores and Links from that line, or copy them from `slurmd -G`.
      example: >-
        [2025-03-04T10:00:01.002] error: This GPU specified in [slurm|gres].conf has mismatching Cores or Links from the
        device found on the system. Ignoring it.
    - when: CPU affinity bitmask
      title: a GPU is tied to CPUs beyond those that slurm.conf declares for the node
      meaning: The NodeName line declares fewer CPUs than the node has, and the GPU's own CPUs lie outside them.
      advice: Correct the NodeName line from what `slurmd -C` prints.
      example: >-
        [2025-03-04T10:00:01.002] fatal: This CPU affinity bitmask (0xFF00) does not fit within the CPUs configured for
        this node (8).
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
  cases:
    - when: 'record, invalid name: (?P<name>\S+)'
      title: gres.conf has a resource that GresTypes does not list
      meaning: Slurm ignores the line for {name}, because GresTypes in slurm.conf does not have that name.
      advice: Add it to GresTypes on all hosts, and restart the daemons.
      example: '[2025-03-04T10:00:01.002] error: Ignoring gres.conf record, invalid name: gpu'
    - when: No plugin configured
      title: a node reports a GRES that the controller's GresTypes does not list
      meaning: >-
        GresTypes differs between the node and the controller, or slurmctld was not restarted after it was changed.
      advice: Give all hosts the same GresTypes, and restart the daemons.
      example: >-
        [2025-03-04T10:00:01.002] error: gres_node_config_unpack: No plugin configured to process GRES data from node n1
        (Name:gpu Type:(null) PluginID:7696487 Count:2)
    - when: have a type while
      title: a node's Gres mixes entries with and without a type
      meaning: Either all entries for one resource on a NodeName line have a type, as in gpu:a100:2, or none has.
      example: >-
        [2025-03-04T10:00:01.002] fatal: _gres_node_config_validate: Some gpu GRES in slurm.conf have a type while
        others do not
  whose: site
  overruled_by: [slurm-gres-duplicate, slurm-gres-count-not-files]
  source: src/interfaces/gres.c
  example: 'slurmd: fatal: gres.conf duplicate records for gpu'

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
  captures:
    name: record for (\w+),
  title: Count in gres.conf differs from the number of its device files
  meaning: >-
    A line of gres.conf gives both Count and File, and File names another number of devices. The line is for {name|-}.
  advice: Leave Count out, or correct the range in File.
  whose: site
  in_logs: 0
  source: src/interfaces/gres.c
  example: 'slurmd: fatal: Invalid GRES record for gpu, count does not match File value'
