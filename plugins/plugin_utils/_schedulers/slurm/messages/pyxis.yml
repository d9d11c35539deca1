---
- id: slurm-pyxis-seccomp
  rule: job-launch-failure
  needles: [seccomp filter failed, failed to register seccomp filter]
  title: the node's kernel does not accept the seccomp filter of pyxis or enroot
  meaning: >-
    They install that filter to let the user act as root in the container. The kernel lacks seccomp filters, or a
    surrounding container forbids them.
  advice: Run the job with --no-container-remap-root, or use a kernel with CONFIG_SECCOMP_FILTER.
  whose: site
  in_logs: 0
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: seccomp filter failed: Invalid argument'

- id: slurm-pyxis-no-user-namespace
  rule: job-launch-failure
  needles: [failed to create user namespace, couldn't join user namespace]
  pattern: enroot|pyxis
  title: the node does not let users create user namespaces, which enroot needs
  meaning: They are turned off in the kernel, or AppArmor restricts them, as on Ubuntu 24.04.
  advice: Check user.max_user_namespaces and kernel.apparmor_restrict_unprivileged_userns, and allow them for enroot.
  whose: site
  in_logs: 0
  source: enroot
  example: 'enroot-nsenter: failed to create user namespace: Invalid argument'

- id: slurm-pyxis-mount-wrong
  rule: submission-refused
  needles:
    - '--container-mounts: invalid format'
    - '--container-mounts: source path does not exist'
    - mount source must be a relative path
    - mount target must be a relative path
  title: an entry of --container-mounts is malformed, or its source does not exist
  meaning: Each entry is SOURCE:TARGET, with commas between entries. Often a variable in it is empty.
  advice: Print the option's value, and correct it.
  whose: user
  in_logs: 0
  source: The pyxis plugin
  example: 'srun: error: pyxis: --container-mounts: invalid format: :/data'

- id: slurm-pyxis-no-image
  rule: config-warning
  needles: [because neither --container-image nor --container-name is set]
  title: a container option is ignored, because the step names no container
  meaning: Without --container-image or --container-name, the step runs on the host.
  advice: Add --container-image to that srun.
  whose: user
  in_logs: 0
  weight: remark
  source: The pyxis plugin
  example: 'srun: pyxis: ignoring --container-mounts because neither --container-image nor --container-name is set'

- id: slurm-pyxis-entrypoint
  rule: job-launch-failure
  needles: [container exited too soon, if the image has an unusual entrypoint]
  title: the container ended while pyxis was starting it, usually because of the image's entrypoint
  meaning: The entrypoint did not hand over to the job's command, or the image's shell cannot run on this node.
  advice: Try --no-container-entrypoint, and check the image's architecture.
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by: [slurm-container-words]
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: container exited too soon'

- id: slurm-pyxis-runtime-folder
  rule: hook-failure
  needles: ['pyxis: couldn''t mkdir', 'pyxis: slurmd: couldn''t mkdir']
  captures:
    path: mkdir (/[^\s:]+)
  title: pyxis cannot create its runtime folder on the node
  meaning: It could not make {path|the folder}, which runtime_path in plugstack.conf gives.
  advice: Create the folder above it, or restart slurmd, which makes /run/pyxis.
  whose: site
  in_logs: 0
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: couldn''t mkdir /run/pyxis/1000: No such file or directory'

- id: slurm-pyxis-option-unknown
  rule: config-invalid
  needles: ['pyxis: unknown configuration option', 'pyxis: failed to parse configuration']
  title: plugstack.conf gives pyxis an option that this version does not accept
  meaning: The option is misspelt, has a bad value, or belongs to another version of pyxis.
  advice: Correct the line that loads spank_pyxis.so.
  whose: site
  in_logs: 0
  source: The pyxis plugin
  example: 'slurmd: error: pyxis: unknown configuration option: remap_root=1'

- id: slurm-pyxis-workdir-missing
  rule: job-io-path-error
  needles: ['pyxis: couldn''t chdir to']
  captures:
    path: chdir to (?:container cwd )?(/[^\s:]+)
  title: the working folder does not exist inside the container
  meaning: pyxis could not enter {path|the folder}. It is not in the image, and is not mounted.
  advice: Mount it with --container-mounts, or change --container-workdir.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: couldn''t chdir to /work: No such file or directory'

- id: slurm-pyxis-enroot-missing
  rule: job-launch-failure
  needles: [couldn't execute enroot command]
  title: pyxis cannot run enroot on the node
  meaning: enroot is not installed there, is not on the PATH, or fails at once.
  advice: Run `enroot list` on the node as the job's owner.
  whose: site
  in_logs: 0
  overruled_by: [slurm-container-words, slurm-container-folder]
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: couldn''t execute enroot command'

- id: slurm-spank-option-clash
  rule: config-invalid
  needles: [Ignoring conflicting option, no SPANK plugin found to process option, 'spank: failed to process option']
  title: a SPANK option has no single plugin to handle it
  meaning: >-
    Two plugins offer the same option, or the plugin that took it at submission is missing on the node or rejects its
    value.
  advice: Give all hosts the same plugstack.conf, with each plugin once.
  whose: site
  in_logs: 0
  source: src/common/spank.c
  example: 'slurmstepd: error: no SPANK plugin found to process option "gpu-mode"'
