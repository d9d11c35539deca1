---
- id: slurm-container-mount-missing
  rule: job-launch-failure
  needles: ['--container-mounts: source path does not exist', 'enroot-mount: failed to mount:']
  pattern: does not exist|No such file
  captures:
    path: '(?:exist|mount): (/[^\s:]*)'
  title: a folder that is to be mounted into the container does not exist on the node
  meaning: >-
    The node has no {path|such source path}. It is named in --container-mounts or in one of enroot's own mount files.
  advice: Create it on a file system that the node has, or correct the list.
  whose: user
  in_logs: 0
  source: pyxis_slurmstepd.c of pyxis
  example: 'slurmstepd: error: pyxis: --container-mounts: source path does not exist: /data'

- id: slurm-container-mount-malformed
  rule: submission-refused
  needles:
    - '--container-mounts: invalid format'
    - 'pyxis: mount source must be'
    - 'pyxis: mount target must be'
    - 'pyxis: could not add mount entry'
  title: the value of --container-mounts is malformed
  meaning: >-
    It takes SOURCE:TARGET pairs with commas between them, and each path starts with / or ./. Usually a variable in it
    was empty, or a ~ was not expanded.
  advice: Print the option before srun runs.
  whose: user
  in_logs: 0
  source: args.c of pyxis
  example: 'srun: error: pyxis: --container-mounts: invalid format: :/data'

- id: slurm-container-option-empty
  rule: submission-refused
  needles: [': argument required']
  pattern: 'pyxis: --container-'
  captures:
    option: (--container-\w+)
  title: a container option was given an empty value
  meaning: Nothing follows {option}. Usually a variable was not set.
  advice: Print the option before srun runs.
  whose: user
  in_logs: 0
  source: args.c of pyxis
  example: 'srun: error: pyxis: --container-image: argument required'

- id: slurm-container-option-twice
  rule: submission-refused
  needles: [specified multiple times, 'pyxis: both --container-']
  pattern: 'pyxis:'
  captures:
    option: (--container-[\w-]+)
  title: a container option was given twice, with values that differ
  meaning: >-
    pyxis got {option} more than once, or with its opposite. One may be inherited from an #SBATCH line or an outer srun.
  advice: Give it in one place only.
  whose: user
  in_logs: 0
  source: args.c of pyxis
  example: 'srun: error: pyxis: --container-image specified multiple times'

- id: slurm-container-image-not-given
  rule: submission-refused
  needles: [because neither --container-image nor --container-name is set]
  title: the step has container options but no image, so it runs outside any container
  meaning: pyxis ignores its other options without --container-image or --container-name.
  advice: Add the image to the same srun command.
  whose: user
  in_logs: 0
  source: args.c of pyxis
  example: >-
    srun: error: pyxis: ignoring --container-mounts because neither --container-image nor --container-name is set

- id: slurm-container-name-unknown
  rule: job-launch-failure
  needles: ['does not exist, and --container-image is not set', but the container is not running]
  title: the named container does not exist or does not run on this node
  meaning: >-
    --container-name reuses a container that an earlier step made on the same node. Depending on container_scope, it is
    removed when its job ends.
  advice: Give --container-image as well. With the flag :exec, the step that started the container must still run.
  whose: user
  in_logs: 0
  source: pyxis_slurmstepd.c of pyxis
  example: 'slurmstepd: error: pyxis: error: a container with name "a" does not exist, and --container-image is not set'

- id: slurm-container-name-taken
  rule: job-launch-failure
  needles: [but the container already exists, 'pyxis: [ERROR] File already exists:']
  title: a container or image file of that name exists already on the node
  meaning: An earlier step left it, or two steps create the same one at once.
  advice: Use another --container-name, or reuse the existing container.
  whose: user
  in_logs: 0
  source: pyxis_slurmstepd.c of pyxis
  example: >-
    slurmstepd: error: pyxis: error: "create" flag was passed to --container-name but the container already exists

- id: slurm-container-not-saved
  rule: job-io-path-error
  needles: ['pyxis: failed to export container', '--container-save: target is a directory']
  title: pyxis could not save the container to the file of --container-save
  meaning: The target must be a file in a folder that the user may write to on the node, with room for the image.
  advice: Check the path and the free space.
  whose: user
  in_logs: 0
  weight: symptom
  source: pyxis_slurmstepd.c of pyxis
  example: 'slurmstepd: error: pyxis: failed to export container pyxis_7.0 to /images/a.sqsh'

- id: slurm-pyxis-setting-invalid
  rule: config-invalid
  needles:
    - 'pyxis: unknown configuration option'
    - 'pyxis: failed to parse configuration'
    - 'pyxis: container_scope: invalid value'
    - 'pyxis: execute_entrypoint: invalid value'
    - 'pyxis: sbatch_support: invalid value'
  captures:
    word: '(?:option|value): (\S+)'
  title: the line of pyxis in plugstack.conf has a setting that this pyxis does not know
  meaning: pyxis cannot use {word|a setting}. It is misspelt, or belongs to another release of pyxis.
  advice: Correct that line.
  whose: site
  in_logs: 0
  source: config.c of pyxis
  example: 'srun: error: pyxis: unknown configuration option: remap_root=1'

- id: slurm-plugin-option-not-on-node
  rule: hook-failure
  needles: [SPANK plugin ", no SPANK plugin found to process option]
  pattern: option "[^"]+" not found|no SPANK plugin found
  captures:
    plugin: plugin "([^"]+)"
    option: option "([^"]+)"
  title: the node has not loaded the SPANK plugin whose option the job uses
  meaning: >-
    The submit host knows the option --{option|of the plugin}, and on the node {plugin|its plugin} is not loaded or is
    another version. So the option has no effect. The plugin is missing from the node's plugstack.conf, or slurmd was
    not restarted after it was added.
  advice: Install the same plugin and plugstack.conf on the node, and restart slurmd.
  whose: site
  in_logs: 0
  source: src/common/spank.c
  example: 'slurmstepd: warning: SPANK plugin "tmpdir" option "keep" not found'

- id: slurm-plugin-option-twice
  rule: config-warning
  needles: [Ignoring conflicting option ", '" provided by both']
  captures:
    option: option "([^"]+)"
  title: a SPANK plugin offers an option that Slurm or another plugin already has
  meaning: >-
    The option --{option} exists twice, so the plugin's is ignored. The plugin is listed twice in plugstack.conf, or
    Slurm now has that feature itself.
  advice: Remove the spare line from plugstack.conf.
  whose: site
  in_logs: 0
  weight: remark
  source: src/common/spank.c
  example: 'srun: error: Ignoring conflicting option "x11" in plugin "x11"'
