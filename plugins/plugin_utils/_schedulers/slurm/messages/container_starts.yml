---
- id: slurm-container-words
  rule: job-launch-failure
  needles: ['pyxis: [ERROR]', 'pyxis: enroot-', 'pyxis: nvidia-container-cli:', 'pyxis: curl:']
  captures:
    words: 'pyxis: (?:\[ERROR\] )?(.+)'
  title: enroot could not import or start the job's container
  meaning: 'enroot, which pyxis runs for the job, reports: {words}'
  advice: Run the same enroot command by hand on the node, as the job's owner.
  cases:
    - when: 'enroot-switchroot: failed to execute: (?P<shell>[^\s:]+):? No such file'
      title: the container image lacks the shell that enroot starts in it
      meaning: >-
        Inside the container's own file system, {shell} or its loader does not exist. The image has no such shell, or
        was unpacked incompletely.
      advice: Use an image that has that shell, or import the image again.
      example: 'slurmstepd: error: pyxis: enroot-switchroot: failed to execute: /bin/sh: No such file or directory'
    - when: 'failed to execute: \S+ Exec format error'
      title: the container image is built for another kind of processor
      meaning: 'The node cannot run the image''s programs, as with an x86 image on an Arm node. enroot reports: {words}'
      advice: Import the image for the node's architecture.
      example: 'slurmstepd: error: pyxis: enroot-switchroot: failed to execute: /bin/sh: Exec format error'
    - when: 'failed to change directory: (?P<folder>/[^\s:]*)'
      title: the working directory cannot be entered inside the container
      meaning: >-
        The container is to start in {folder}. That folder does not exist inside it, or the user may not enter it.
      advice: Mount that folder with --container-mounts, or give another with --container-workdir.
      example: >-
        slurmstepd: error: pyxis: enroot-switchroot: failed to change directory: /work: No such file or directory
    - when: 'Could not resolve (?:host|proxy)|curl: \((?:7|28)\)'
      title: the node cannot reach the registry of the job's container image
      meaning: >-
        enroot downloads the image on the compute node, which has no working DNS, route or proxy for that. It reports:
        {words}
      advice: Set a proxy for enroot, or import the image on a host with access and give its .sqsh file.
      example: 'slurmstepd: error: pyxis: curl: (6) Could not resolve host: registry.example.org'
    - when: 'pyxis: (?:nvidia-container-cli|enroot-\w+|curl):'
      meaning: 'A program that enroot runs for the job reports: {words}'
      example: |-
        slurmstepd: error: pyxis: nvidia-container-cli: mount error: file creation failed
        slurmstepd: error: pyxis: [ERROR] /etc/enroot/hooks.d/98-nvidia.sh exited with return code 1
  whose: user
  in_logs: 0
  overruled_by:
    - slurm-image-file-taken-for-name
    - slurm-container-image-denied
    - slurm-container-mount-missing
    - slurm-container-name-taken
    - slurm-container-tool-missing
    - slurm-container-no-user-namespace
    - slurm-container-layers-not-converted
    - slurm-container-image-no-room
    - slurm-container-image-file-missing
    - slurm-container-image-name-malformed
    - slurm-container-registry-answer
    - slurm-container-driver-too-old
    - slurm-container-driver-absent
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: [ERROR] Could not process JSON input'

- id: slurm-image-file-taken-for-name
  rule: job-launch-failure
  needles: ['pyxis: importing docker image', 'pyxis: failed to import docker image']
  pattern: image:? [^\s/.]\S*\.(?:sqsh|squashfs)\b
  captures:
    image: image:? (\S+)
  title: pyxis took a local image file for the name of an image in a registry
  meaning: The value {image} does not start with / or ./, so pyxis tried to download it from a registry.
  advice: Give --container-image the file's absolute path.
  whose: user
  in_logs: 0
  source: The pyxis plugin
  example: 'pyxis: importing docker image: tools.sqsh'

- id: slurm-container-image-denied
  rule: job-launch-failure
  needles: ['returned error code: 401', 'returned error code: 403', 'returned error code: 404']
  pattern: 'pyxis: '
  captures:
    url: URL (\S+)
    code: 'code: (\d+)'
  title: the registry does not have the job's container image, or does not let this user fetch it
  meaning: >-
    The registry answered {code} for {url|the image}. The image's name or tag is wrong, or the user has no login for it
    in enroot's .credentials file.
  advice: Run the same enroot command by hand on the node, as the job's owner.
  reads_inner_error: false
  cases:
    - when: 'code: 404'
      title: the registry does not have the job's container image
      meaning: The registry answered 404 for {url|the image}. Its name or tag is wrong.
      example: >-
        slurmstepd: error: pyxis: [ERROR] URL https://registry.example.org/v2/a/manifests/1 returned error code: 404 Not
        Found
  whose: user
  in_logs: 0
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: [ERROR] URL https://registry.example.org/v2/app returned error code: 401'

- id: slurm-container-tool-missing
  rule: job-launch-failure
  needles: ['[ERROR] Command not found:']
  pattern: pyxis:|nvidia-container-cli
  captures:
    tool: 'not found: ([\w.+-]+)'
  title: a program that enroot needs is not installed on the node
  meaning: enroot cannot find {tool} there, so it cannot import or start the job's container.
  advice: Install it on the compute nodes. nvidia-container-cli is in the package libnvidia-container-tools.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/common.sh of enroot
  example: 'slurmstepd: error: pyxis: [ERROR] Command not found: zstd'

- id: slurm-enroot-missing
  rule: job-launch-failure
  needles:
    - 'pyxis: couldn''t execute enroot command'
    - 'pyxis: couldn''t get list of existing container'
    - 'pyxis: couldn''t get list of containers'
  title: pyxis cannot run enroot on the node
  meaning: >-
    Its first call of enroot failed. enroot is not installed on the node or not on slurmd's PATH, or the user cannot
    create its folders.
  advice: Run `enroot list` on the node as the job's owner.
  reads_inner_error: false
  whose: site
  in_logs: 0
  weight: symptom
  source: enroot.c of pyxis
  example: 'slurmstepd: error: pyxis: couldn''t get list of containers'

- id: slurm-container-no-user-namespace
  rule: job-launch-failure
  needles: [failed to create user namespace]
  pattern: enroot|pyxis
  title: the node does not let ordinary users create user namespaces, which enroot needs
  meaning: >-
    The kernel refused. user.max_user_namespaces is 0, or a setting such as AppArmor's restriction in Ubuntu forbids
    them.
  advice: >-
    Run enroot's check script on the node. Allow the namespaces for enroot, if the site's security policy permits that.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: bin/enroot-nsenter.c of enroot
  example: 'slurmstepd: error: pyxis: enroot-nsenter: failed to create user namespace: Permission denied'

- id: slurm-container-layers-not-converted
  rule: job-launch-failure
  needles:
    - failed to create opaque ovlfs whiteout
    - failed to create ovlfs whiteout
    - 'enroot-aufs2ovlfs: failed to set capabilities'
    - 'enroot-mksquashovlfs: failed to'
  title: enroot cannot convert the image's layers on the node
  meaning: >-
    Its helpers lack their capabilities, or its temporary folder is on a file system such as NFS or Lustre that cannot
    hold overlay files.
  advice: Install the package enroot+caps, and put ENROOT_TEMP_PATH on a local disk.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: bin/enroot-aufs2ovlfs.c of enroot
  example: >-
    slurmstepd: error: pyxis: enroot-aufs2ovlfs: failed to create opaque ovlfs whiteout: /scratch/e/1/etc/: Not
    supported

- id: slurm-container-image-no-room
  rule: spool-disk-full
  needles:
    - Write failed because No space left on device
    - Failed to write to output filesystem
    - 'Cannot write: No space left on device'
  pattern: 'pyxis:'
  title: the node's file system for container images is too small or full
  meaning: >-
    enroot ran out of space while it unpacked the image or wrote its squashfs file. That goes to pyxis's runtime_path,
    which is in /run by default, and to enroot's temporary and data folders.
  advice: >-
    Move runtime_path and enroot's folders to a larger local disk, or import the image once and give the job that file.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: mksquashfs and tar, through pyxis
  example: 'slurmstepd: error: pyxis: FATAL ERROR: Failed to write to output filesystem'

- id: slurm-container-image-file-missing
  rule: job-launch-failure
  needles: ['[ERROR] No such file or directory:', '[ERROR] Invalid image format:']
  pattern: 'pyxis:'
  captures:
    path: '(?:directory|format): (\S+)'
  title: the job's container image is missing on the node, or is no squashfs file
  meaning: >-
    enroot cannot use {path|the file}. It is not on a file system that the node has, is incomplete, or is of another
    kind such as a .sif or a tar file.
  advice: Give the full path of a file that `enroot import` made.
  reads_inner_error: false
  cases:
    - when: Invalid image format
      title: the job's container image is no squashfs file
      meaning: enroot cannot read {path|the file}. It is incomplete, or is of another kind such as a .sif or a tar file.
      example: 'slurmstepd: error: pyxis: [ERROR] Invalid image format: /home/bob/a.sif'
    - when: No such file
      title: the job's container image does not exist on the node
      meaning: The node has no {path|such file}. The path is wrong, or is not on a file system that the node has.
      example: 'slurmstepd: error: pyxis: [ERROR] No such file or directory: /home/bob/a.sqsh'
  whose: user
  in_logs: 0
  source: src/runtime.sh of enroot
  example: 'slurmstepd: error: pyxis: [ERROR] No such file or directory: /images/a.sqsh'

- id: slurm-container-image-name-malformed
  rule: job-launch-failure
  needles: ['[ERROR] Invalid image reference:']
  captures:
    image: 'reference: (\S+)'
  title: enroot cannot read the name of the container image
  meaning: The name is {image|malformed}. enroot takes REGISTRY#IMAGE:TAG, and old releases take no digest.
  advice: Write it as in nvcr.io#nvidia/cuda:TAG, or give the path of an image file.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/docker.sh of enroot
  example: 'slurmstepd: error: pyxis: [ERROR] Invalid image reference: docker://a@sha256:1'

- id: slurm-container-registry-answer
  rule: job-launch-failure
  needles: ['[ERROR] Could not process JSON input', '[ERROR] Could not retrieve digest from']
  title: enroot cannot read the registry's answer for the image
  meaning: >-
    The answer is no manifest that this enroot knows. Usually the registry's name is not set off with #, enroot is too
    old for the image's format, or a proxy answered instead.
  advice: Try `enroot import` with the same name on the node.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: src/common.sh of enroot
  example: 'slurmstepd: error: pyxis: [ERROR] Could not process JSON input'

- id: slurm-container-driver-too-old
  rule: job-launch-failure
  needles: ['nvidia-container-cli: requirement error: unsatisfied condition']
  captures:
    need: 'condition: ([^\s,]+)'
  title: the container needs a newer NVIDIA driver than the node has
  meaning: The image demands {need|a newer CUDA}, and the node's driver does not offer that.
  advice: Use an image for an older CUDA, or ask the site for a newer driver.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: nvidia-container-cli, through pyxis
  example: 'slurmstepd: error: pyxis: nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4'

- id: slurm-container-driver-absent
  rule: job-launch-failure
  needles: ['nvidia-container-cli: initialization error', 'nvidia-container-cli: detection error']
  title: the container asks for GPUs, and the node's NVIDIA driver is absent or does not work
  meaning: >-
    The image sets NVIDIA_VISIBLE_DEVICES, so enroot's hook looks for the driver. The node has no GPU, or its driver is
    not loaded.
  advice: Run `nvidia-smi` on the node. For a job without GPUs, export NVIDIA_VISIBLE_DEVICES=void.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: nvidia-container-cli, through pyxis
  example: 'slurmstepd: error: pyxis: nvidia-container-cli: initialization error: nvml error: driver not loaded'

- id: slurm-container-exited-early
  rule: job-launch-failure
  needles: ['pyxis: container exited too soon', try using --no-container-entrypoint]
  title: the container ended while pyxis was starting it
  meaning: A hook of enroot failed, or the image's entrypoint did not hand over to the job's command.
  advice: Read the lines with "pyxis:" above it. If they name no error, try --no-container-entrypoint.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  overruled_by:
    - slurm-container-words
    - slurm-container-tool-missing
    - slurm-container-mount-missing
    - slurm-container-driver-absent
    - slurm-container-no-user-namespace
  source: pyxis_slurmstepd.c of pyxis
  example: 'slurmstepd: error: pyxis: container exited too soon'

- id: slurm-container-import-killed
  rule: job-memory-limit
  needles: [terminated with signal 9]
  pattern: 'pyxis: (?:child|importer)'
  title: enroot was killed while it prepared the container, most often for using too much memory
  meaning: >-
    Importing and unpacking an image counts against the job's memory, and so do files in /run or a /tmp in memory. A
    cancelled job ends like this too.
  advice: Ask for more memory, or import the image once and give the job that file.
  reads_inner_error: false
  whose: user
  in_logs: 0
  overruled_by: [slurm-cancelled, slurm-time-limit]
  source: enroot.c of pyxis
  example: 'slurmstepd: error: pyxis: child 4242 terminated with signal 9'

- id: slurm-container-workdir-missing
  rule: job-io-path-error
  needles: ['pyxis: couldn''t chdir to']
  captures:
    path: chdir to (/[^\s:]*)
  title: the working directory does not exist inside the container
  meaning: The task is to start in {path|a folder}, and the container does not have it.
  advice: Mount it with --container-mounts, or change --container-workdir.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: pyxis_slurmstepd.c of pyxis
  example: 'slurmstepd: error: pyxis: couldn''t chdir to /work: No such file or directory'
