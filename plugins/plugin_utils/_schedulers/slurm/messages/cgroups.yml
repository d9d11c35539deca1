---
- id: slurm-cgroup-no-dbus
  rule: config-invalid
  needles:
    - cannot connect to dbus system daemon
    - scope and/or cgroup directory for slurmstepd could not be set
    - cannot initialize cgroup directory for stepds
    - slurmstepd scope could not be set
    - systemd scope for slurmstepd could not be set
    - Could not create scope directory
    - Scope init timed out
  captures:
    why: 'system daemon: (.{3,120})'
  title: the cgroup/v2 plugin cannot get its scope from systemd over D-Bus
  meaning: >-
    slurmd asks systemd for a cgroup scope for its jobs, and did not get one. Usually it runs in a container that has no
    systemd or D-Bus, or whose /sys/fs/cgroup is not writable. On a host, D-Bus is down or the old scope is in a failed
    state. D-Bus says: {why|-}.
  advice: >-
    On a host, start dbus and run `systemctl reset-failed`. In a container, set IgnoreSystemd=yes in cgroup.conf with a
    writable cgroup tree, or CgroupPlugin=disabled.
  reads_inner_error: false
  whose: site
  source: src/plugins/cgroup/v2/cgroup_dbus.c
  example: >-
    slurmd: error: cgroup_dbus_attach_to_scope: cannot connect to dbus system daemon: Failed to connect to socket
    /run/dbus/system_bus_socket: No such file or directory

- id: slurm-cgroup-not-mounted
  rule: config-invalid
  needles:
    - cgroup namespace '
    - 'unable to mount '
    - cgroup filesystem not mounted
    - No filesystem mounted on /sys/fs/cgroup
    - is not a valid cgroup2 mountpoint
    - Hybrid mode is not supported
    - Unknown filesystem type mounted on /sys/fs/cgroup
    - cgroup namespace
  pattern: not mounted|unable to (?:mount|create) \w+ cgroup namespace|mounted on|mountpoint|Hybrid
  captures:
    controller: namespace '(\w+)'|(?:mount|create) (\w+) cgroup
  title: the cgroups that Slurm is set up to use are not mounted on this host
  meaning: >-
    Slurm's cgroup plugins need the {controller|cgroup} hierarchy, and slurmd does not find it mounted. Usually the host
    has only cgroup v2 while this Slurm or its configuration uses v1. In a container, the cgroups may not be mounted at
    all.
  advice: >-
    See `stat -fc %T /sys/fs/cgroup`. For v2, use Slurm 22.05 or later with CgroupPlugin=autodetect. To do without
    cgroups, set ProctrackType=proctrack/linuxproc and TaskPlugin=task/none.
  reads_inner_error: false
  whose: site
  overruled_by: [slurm-cgroup-conf-missing, slurm-cgroup-mount-denied, slurm-cgroup-hybrid]
  source: src/plugins/cgroup/v1/xcgroup.c
  example: 'slurmd: error: cgroup namespace ''freezer'' not mounted. aborting'

- id: slurm-cgroup-not-writable
  rule: config-invalid
  needles:
    - unable to create cgroup '
    - unable to build slurm cgroup for ns
    - Unable to instantiate system
    - Cannot enable subtree
    - Could not enable controllers for cgroup
    - unable to instantiate job
    - unable to instantiate step
    - Unable to instantiate slurmd
  title: slurmd cannot create cgroups
  meaning: >-
    slurmd could not create its cgroups under /sys/fs/cgroup. Usually that tree is read-only or is not delegated to
    slurmd, as in a container without privileges.
  advice: >-
    In a container, mount the cgroup tree writable or turn the cgroup plugins off. On a host, set Delegate=yes in the
    unit. A reboot frees leaked cgroups.
  inner:
    EROFS:
      title: the cgroup file system is read-only, so slurmd cannot create cgroups
      meaning: /sys/fs/cgroup is mounted read-only for slurmd, as in a container without privileges.
    ENOSPC:
      title: the node's kernel has run out of cgroups
      meaning: The kernel can make no further cgroup. On old kernels, memory cgroups leak until the node is rebooted.
  reads_inner_error: false
  whose: site
  in_logs: 3
  overruled_by: [slurm-cgroup-no-kernel-memory]
  source: src/plugins/cgroup/common/cgroup_common.c
  example: >-
    slurmd: error: common_cgroup_instantiate: unable to create cgroup '/sys/fs/cgroup/freezer/slurm' : Read-only file
    system

- id: slurm-cgroup-controller-off
  rule: config-invalid
  needles: [is not enabled!, cgroup controller is not available]
  captures:
    controller: Controller (\w+) is|(\w+) cgroup controller
  title: a cgroup controller that Slurm needs is not enabled
  meaning: >-
    The cgroup controller {controller|in the message} is not available in slurmd's cgroup. Usually systemd has not
    delegated it to slurmd, or a container does not get it. Otherwise it is off in the kernel, or is still bound to
    cgroup v1.
  advice: >-
    Read /sys/fs/cgroup/cgroup.controllers. Set Delegate=yes in the unit, or EnableControllers=yes in cgroup.conf. Some
    kernels need cgroup_enable=memory.
  whose: site
  weight: symptom
  cases:
    - when: controller is not available
      meaning: >-
        slurmd needs the cgroup controller {controller|in the message}, and its cgroup does not have it. Usually systemd
        has not delegated it to slurmd, or a container does not get it. Otherwise it is off in the kernel, or is still
        bound to cgroup v1.
      weight: cause
      example: 'slurmd: error: memory cgroup controller is not available.'
  source: src/plugins/cgroup/v2/cgroup_v2.c
  example: 'slurmd: error: Controller cpuset is not enabled!'

- id: slurm-step-plugin-failed
  rule: job-launch-failure
  needles: ['launch failed: Plugin initialization failed', Plugin initialization failed, Failed to invoke task plugins]
  title: a task plugin, usually the one for cgroups, failed on the node
  meaning: >-
    slurmstepd could not set up a plugin for the job. Most often task/cgroup or proctrack/cgroup does not fit the node's
    cgroup version.
  advice: Read slurmd's log on the node. Slurm before 22.05 does not work with cgroup v2.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/common/slurm_errno.c
  example: 'srun: error: task 0 launch failed: Plugin initialization failed'
- id: slurm-cgroup-conf-missing
  rule: config-invalid
  needles: [(null)/freezer, (null)/cpuset, (null)/memory, (null)/devices, (null)/cpuacct]
  title: there is no cgroup.conf, so slurmd does not know where the cgroups are mounted
  meaning: >-
    The configuration uses a cgroup plugin, and slurmd looks for the cgroups under "(null)". This release takes the
    mount point only from cgroup.conf, and that file is missing.
  advice: Create cgroup.conf beside slurm.conf, with CgroupMountpoint=/sys/fs/cgroup.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/common/xcgroup_read_config.c
  example: 'slurmd: debug2: xcgroup_get_param: unable to get parameter ''release_agent'' for ''(null)/cpuset/'''
- id: slurm-cgroup-mount-denied
  rule: config-invalid
  needles:
    - 'cgroup namespace: Operation not permitted'
    - 'cgroup namespace: Read-only file system'
    - 'cgroup namespace: Permission denied'
  captures:
    controller: mount (\w+) cgroup
  title: slurmd may not mount the cgroup v1 hierarchy that it needs
  meaning: >-
    The {controller|cgroup} hierarchy of cgroup v1 is not mounted, and slurmd was not allowed to mount it. Usually
    slurmd runs in a container without privileges, or the host uses cgroup v2.
  advice: >-
    See `stat -fc %T /sys/fs/cgroup`. For v2, use Slurm 22.05 or later with CgroupPlugin=autodetect. To do without
    cgroups, set ProctrackType=proctrack/linuxproc and TaskPlugin=task/none.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/plugins/cgroup/v1/xcgroup.c
  example: 'slurmd: error: unable to mount memory cgroup namespace: Operation not permitted'
- id: slurm-cgroup-hybrid
  rule: config-invalid
  needles: [Hybrid mode is not supported]
  needs_name: true
  title: the host mounts cgroup v1 and v2 together, which Slurm's cgroup/v2 plugin refuses
  meaning: The plugin needs a pure cgroup v2 tree, and this host also has hierarchies of v1 mounted.
  advice: Boot with systemd.unified_cgroup_hierarchy=1 and unmount any v1 hierarchy, or set CgroupPlugin=cgroup/v1.
  whose: site
  in_logs: 0
  source: src/plugins/cgroup/v2/cgroup_v2.c
  example: 'slurmd: fatal: Hybrid mode is not supported. Mounted cgroups are: 1:freezer:/'
