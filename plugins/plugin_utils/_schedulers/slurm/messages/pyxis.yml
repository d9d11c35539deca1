---
- id: slurm-pyxis-seccomp
  rule: job-launch-failure
  needles: [seccomp filter failed, failed to register seccomp filter]
  title: the node's kernel does not accept the seccomp filter of pyxis or enroot
  meaning: >-
    pyxis installs that filter in every container of an ordinary user. The kernel lacks seccomp filters, or a
    surrounding container forbids them.
  advice: Use a kernel with CONFIG_SECCOMP_FILTER. If slurmd runs in a container, check its seccomp profile.
  whose: site
  in_logs: 0
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: seccomp filter failed: Invalid argument'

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
