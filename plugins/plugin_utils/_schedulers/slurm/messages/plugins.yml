---
- id: slurm-munge-plugin-missing
  rule: config-invalid
  needles: [specified plugin name for, 'cannot find ']
  pattern: (?:find the specified plugin name|cannot find \w+ plugin) for (?:auth|cred|crypto)/munge
  title: Slurm was built without its MUNGE plugin
  meaning: >-
    The plugin for MUNGE is not in PluginDir. Slurm leaves it out if MUNGE's development files are missing when it is
    built.
  advice: Install libmunge-dev or munge-devel, and build Slurm again. If auth_munge.so exists, correct PluginDir.
  whose: site
  source: src/common/plugin.c
  example: 'slurmctld: error: Couldn''t find the specified plugin name for auth/munge looking at all files'

- id: slurm-cgroup-v2-plugin-missing
  rule: config-invalid
  needles: [cgroup/v2]
  pattern: (?:find the specified plugin name|cannot find \w+ plugin) for cgroup/v2
  title: the host uses cgroup v2, but Slurm was built without its cgroup/v2 plugin
  meaning: >-
    Slurm builds that plugin only from 22.05 on, and only if the development files of D-Bus and the kernel's BPF headers
    are installed. Without it, slurmd cannot start on this host.
  advice: >-
    Install libdbus-1-dev or dbus-devel and the kernel headers, and build Slurm again. Or boot the node with cgroup v1.
  whose: site
  source: src/common/plugin.c
  example: 'slurmd: error: Couldn''t find the specified plugin name for cgroup/v2 looking at all files'

- id: slurm-select-plugin-removed
  rule: config-invalid
  needles: [select/cons_res]
  pattern: (?i)find (?:the specified |select )?plugin (?:name )?for select/cons_res
  title: slurm.conf names select/cons_res, which Slurm 23.11 removed
  meaning: The plugin select/cons_res no longer exists. select/cons_tres replaces it.
  advice: Set SelectType=select/cons_tres on every host, and restart the daemons.
  whose: site
  source: src/interfaces/select.c
  example: 'slurmctld: fatal: Can''t find plugin for select/cons_res'

- id: slurm-mpi-plugin-missing
  rule: job-launch-failure
  needles: [plugin name for mpi/, cannot find mpi plugin for]
  pattern: (?:find the specified plugin name|cannot find mpi plugin) for mpi/
  captures:
    plugin: for (mpi/\w+)
  title: Slurm was built without the MPI plugin that the job asks for
  meaning: >-
    The plugin {plugin|that --mpi or MpiDefault names} is not installed. Slurm builds its PMIx plugin only if PMIx is
    there when it is built.
  advice: See what exists with `srun --mpi=list`, and use that, such as pmi2. Or build Slurm again with --with-pmix.
  whose: site
  in_logs: 0
  source: src/common/plugin.c
  example: 'srun: error: Couldn''t find the specified plugin name for mpi/pmix looking at all files'

- id: slurm-plugin-missing
  rule: config-invalid
  needles:
    - Couldn't find the specified plugin name for
    - 'error: cannot find '
    - Can't find plugin for
    - cannot open plugin directory
    - for PluginDir
  pattern: '^(?!.*(?:gres: Couldn|name for gres/)).*(?:plugin|PluginDir)'
  fallback: true
  captures:
    plugin: (?:name|plugin) for (\w+/\w+)
  title: a plugin that the configuration names is not installed
  meaning: >-
    The plugin {plugin|or its folder} is not in PluginDir. Usually it was not built because its library was missing, or
    its package is not installed. Otherwise its name is misspelt, or this release does not have it.
  advice: >-
    List PluginDir. Install the plugin's package, or build Slurm again with its development files, such as those of
    MariaDB for accounting_storage/mysql.
  whose: site
  overruled_by:
    - slurm-mysql-plugin-missing
    - slurm-text-accounting-removed
    - slurm-plugin-folder-missing
    - slurm-json-plugin-missing
    - slurm-plugin-not-built
  cases:
    - when: for select/cons_tres
      title: this Slurm has no select/cons_tres, usually because it is older than 19.05
      meaning: >-
        slurm.conf names select/cons_tres, which came with Slurm 19.05. On a newer release, PluginDir is wrong or
        incomplete.
      advice: >-
        Check `slurmctld -V`. From 19.05 on, correct PluginDir or install the missing package. Before that, use
        select/cons_res.
      example: 'slurmctld: fatal: Can''t find plugin for select/cons_tres'
  source: src/common/plugin.c
  example: 'slurmd: error: Couldn''t find the specified plugin name for switch/quux looking at all files'

- id: slurm-plugin-other-version
  rule: cluster-version-skew
  needles: [Incompatible Slurm plugin, Incompatible plugin version]
  captures:
    version: version \(([\d.]+)\)
    plugin: plugin (/\S+)
  title: a plugin is from another Slurm release than the program that loads it
  meaning: >-
    The plugin {plugin|in the message} is of release {version|another one}, and the program that loads it is not.
    Usually Slurm was upgraded, and a daemon was not restarted or a SPANK plugin was not built again. Otherwise two
    installations are mixed.
  advice: Restart the daemons, remove the older installation, and build third-party plugins for this release.
  whose: site
  source: src/common/plugin.c
  example: >-
    slurmstepd: error: plugin_load_from_file: Incompatible Slurm plugin /usr/lib64/slurm/auth_munge.so version (23.11.4)

- id: slurm-plugin-not-loadable
  rule: config-invalid
  needles:
    - 'plugin_load_from_file: dlopen('
    - Dlopen of plugin file failed
    - Plugin has invalid format
    - Plugin missing required symbol
    - Plugin name/type/version symbol missing
    - Plugin access denied
  captures:
    plugin: dlopen\(([^)]+)\)|for (\w+/\w+)
    why: 'dlopen\([^)]+\): (.{1,140})'
  title: a plugin cannot be loaded, because a library or symbol that it needs is missing
  meaning: >-
    The loader cannot open {plugin|the plugin}: {why|its file or a library that it needs is missing, or does not
    fit}.
  advice: >-
    Run `ldd` on the plugin's file, and install what is missing. An undefined symbol means another release, or a build
    with -z now.
  cases:
    - when: access denied
      title: a Slurm plugin's file may not be read
      meaning: The user of the daemon or command may not read {plugin|the plugin} or enter its folder.
      advice: Make PluginDir and its files readable for all users.
      example: 'slurmd: error: Couldn''t load specified plugin name for auth/munge: Plugin access denied'
  whose: site
  overruled_by: [slurm-plugin-symbol-missing, slurm-plugin-library-missing, slurm-plugin-file-missing]
  source: src/common/plugin.c
  example: >-
    slurmd: error: plugin_load_from_file: dlopen(/usr/lib64/slurm/gpu_nvml.so): libnvidia-ml.so.1: cannot open shared
    object file

- id: slurm-plugin-init-failed
  rule: config-invalid
  needles: [Plugin init() callback failed, 'context for ', Required plugin type not loaded]
  pattern: (?:Couldn't load specified plugin name|cannot create \w+ context) for (?!mpi/)|Required plugin
  fallback: true
  captures:
    plugin: for (\w+/\w+)
  title: a plugin failed to start
  meaning: >-
    The plugin {plugin|in the message} is not installed, or could not set itself up. The errors just before this one say
    which.
  advice: Read the lines above it, or start the daemon in the foreground with -D -vv.
  whose: site
  weight: symptom
  overruled_by:
    - slurm-plugin-missing
    - slurm-munge-plugin-missing
    - slurm-cgroup-v2-plugin-missing
    - slurm-plugin-other-version
    - slurm-plugin-not-loadable
    - slurm-cgroup-no-dbus
    - slurm-cgroup-not-mounted
    - slurm-cgroup-not-writable
    - slurm-select-plugin-removed
    - slurm-mysql-plugin-missing
    - slurm-text-accounting-removed
    - slurm-cgroup-namespace
    - slurm-plugin-of-wrong-kind
    - slurm-json-plugin-missing
    - slurm-cgroup-controller-off
    - slurm-plugin-not-built
    - slurm-completion-script-missing
  cases:
    - when: 'for (?:cgroup/v[12]|\w+/cgroup): Plugin init'
      title: Slurm's cgroup plugin cannot set itself up on this host
      meaning: >-
        The plugin {plugin|for cgroups} could not use the host's cgroups. Usually slurmd runs in a container without
        systemd or a writable cgroup tree, or the host's cgroup version does not fit this Slurm. The errors just before
        this one say which.
      example: 'slurmd: error: Couldn''t load specified plugin name for cgroup/v2: Plugin init() callback failed'
  source: src/common/plugin.c
  example: 'slurmd: error: cannot create proctrack context for proctrack/cgroup'

- id: slurm-spank-plugin-missing
  rule: hook-failure
  needles: [Plugin file not found, 'spank: Failed to open']
  captures:
    plugin: 'spank: ([^\s:]+\.so)'
  title: plugstack.conf names a SPANK plugin that is not installed
  meaning: >-
    plugstack.conf names {plugin|a plugin}, and that file is not on this host. Slurm goes on without an optional plugin,
    so this alone stops no job.
  advice: Install the plugin, or remove its line from plugstack.conf.
  whose: site
  in_logs: 0
  weight: remark
  overruled_by: [slurm-spank-plugin-required]
  source: src/common/spank.c
  example: 'sbatch: error: spank: x11.so: Plugin file not found'

- id: slurm-spank-plugin-failed
  rule: hook-failure
  needles:
    - 'spank: required plugin'
    - Failed to invoke spank plugin stack
    - Spank plugin failure
    - Plugin stack initialization failed
    - Failed to initialize plugin stack
    - Plug-in initialization failed
    - Failure in local plugin stack
  captures:
    plugin: required plugin ([^\s:]+)
  title: a required SPANK plugin failed
  meaning: >-
    The plugin {plugin|from plugstack.conf} returned an error. At a job's start that ends the job, and in a prolog or
    epilog it drains the node. The plugin's own message comes just before this one.
  advice: Read the lines above it, and slurmd's log on the node.
  cases:
    - when: (?P<hook>\w+)\(\) failed with rc
      meaning: >-
        The plugin {plugin|from plugstack.conf} returned an error from its {hook} step. At a job's start that ends the
        job, and in a prolog or epilog it drains the node. The plugin's own message comes just before this one.
      example: 'slurmstepd: error: spank: required plugin a.so: task_init() failed with rc=-1'
  whose: site
  weight: symptom
  overruled_by:
    - slurm-container-words
    - slurm-container-failed
    - slurm-container-folder
    - slurm-plugin-not-loadable
    - slurm-plugin-other-version
    - slurm-spank-plugin-required
    - slurm-pyxis-seccomp
    - slurm-pyxis-runtime-folder
  source: src/common/spank.c
  example: 'slurmstepd: error: spank: required plugin spank_pyxis.so: task_init() failed with rc=-1'

- id: slurm-container-folder
  rule: hook-failure
  needles: ['pyxis: mkdir: cannot create directory']
  captures:
    path: directory .(/[\w./+-]+)
  title: enroot cannot make its folder on a node
  meaning: >-
    pyxis runs enroot as the job's owner, who cannot create {path|enroot's folder}. If that happens in the epilog, Slurm
    drains the node.
  advice: >-
    Check ENROOT_RUNTIME_PATH, ENROOT_CACHE_PATH and ENROOT_DATA_PATH in enroot.conf. Let a prolog make each folder for
    the user. Then resume the node.
  whose: site
  source: The pyxis plugin
  example: 'spank-epilog: error: pyxis: mkdir: cannot create directory ''/run/enroot'': Permission denied'

- id: slurm-container-failed
  rule: job-launch-failure
  needles:
    - 'pyxis: failed to import docker image'
    - 'pyxis: container start failed'
    - 'pyxis: couldn''t start container'
    - 'pyxis: failed to create container filesystem'
  title: pyxis could not import or start the job's container
  meaning: >-
    enroot failed. The image name or the registry's login is wrong, or enroot's folders on the node are missing, full or
    not writable.
  advice: Read the lines with "pyxis:" around it, and try `enroot import` by hand on the node.
  whose: user
  in_logs: 0
  overruled_by:
    - slurm-container-words
    - slurm-image-file-taken-for-name
    - slurm-container-folder
    - slurm-container-image-denied
    - slurm-pyxis-seccomp
    - slurm-container-mount-missing
    - slurm-container-name-taken
    - slurm-container-name-unknown
    - slurm-container-tool-missing
    - slurm-container-no-user-namespace
    - slurm-container-layers-not-converted
    - slurm-container-image-no-room
    - slurm-container-image-file-missing
    - slurm-container-image-name-malformed
    - slurm-container-registry-answer
    - slurm-container-driver-too-old
    - slurm-container-driver-absent
    - slurm-container-import-killed
    - slurm-container-workdir-missing
    - slurm-enroot-missing
    - slurm-pyxis-runtime-folder
  source: The pyxis plugin
  example: 'slurmstepd: error: pyxis: failed to import docker image'

- id: slurm-containers-not-configured
  rule: job-launch-failure
  needles:
    - Container support is not configured
    - Container runtime not configured or invalid
    - Invalid container id specified
  title: the job asks for an OCI container, and oci.conf is missing or wrong
  meaning: --container needs a runtime that oci.conf describes on the node, and a valid container id.
  advice: Set up oci.conf on the nodes, or submit without --container.
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: task 0 launch failed: Container support is not configured'
