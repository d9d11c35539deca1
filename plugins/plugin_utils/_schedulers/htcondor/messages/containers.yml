---
- id: condor-singularity-setup
  rule: job-launch-failure
  needles:
    - Singularity enabled but setup failed
    - unable to determine the image to use
    - 'singularity: failed to parse extra arguments'
  title: the starter cannot build the Apptainer command for a job
  meaning: >-
    SINGULARITY_JOB is true for the job, and SINGULARITY_IMAGE_EXPR gives no image, or another SINGULARITY setting
    cannot be parsed.
  advice: Check `condor_config_val -dump SINGULARITY` on that host, and the job's image attribute.
  cases:
    - when: extra arguments
      title: the extra arguments for Apptainer cannot be parsed
      meaning: The quotes in SINGULARITY_EXTRA_ARGUMENTS are wrong.
      example: '05/03/24 10:00:01 singularity: failed to parse extra arguments'
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/os_proc.cpp
  example: 05/03/24 10:00:01 Singularity support was requested but unable to determine the image to use.

- id: condor-bind-skipped
  rule: job-launch-failure
  needles:
    - Skipping invalid singularity bind source directory
    - does not exist in image, skipping mount
    - as a docker volume to mount
    - skipping MOUNT_UNDER_SCRATCH
    - 'WARNING: DOCKER_VOLUME_DIR_'
  last_resort: true
  pattern: ^(?!.*Adding .* as a docker volume)
  title: a folder was not mounted into a job's container
  meaning: The folder is missing on the host or in the image, or its setting does not apply. The job runs without it.
  advice: Check SINGULARITY_BIND_EXPR or DOCKER_VOLUMES, and that the folder exists.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/singularity.cpp
  example: 05/03/24 10:00:01 Skipping invalid singularity bind source directory /data

- id: condor-docker-not-detected
  rule: config-invalid
  needles: [which we think means it's not Docker, DOCKER is defined as ']
  last_resort: true
  title: the startd cannot use Docker, so it offers no Docker slots
  meaning: The setting DOCKER is not valid, or the program that it names does not answer as Docker does.
  advice: Run `docker info` as the account condor on that host.
  whose: site
  in_logs: 0
  source: src/condor_utils/docker-api.cpp
  example: 05/03/24 10:00:01 DOCKER is defined as 'sudo' which is not valid.

- id: condor-docker-vanished
  rule: job-launch-failure
  needles: [Cannot inspect exited container, failed to reveal its exit code, Declaring a hung docker]
  title: Docker lost a job's container, or does not answer
  meaning: >-
    The starter cannot learn how the container ended. The Docker daemon hangs or restarted, or a clean-up removed the
    container.
  advice: Read `journalctl -u docker` on that host, and keep prune jobs away from running slots.
  cases:
    - when: hung docker
      title: Docker does not answer on an execute host
      meaning: A docker command ran into its timeout, so HTCondor treats Docker as hung.
      example: 05/03/24 10:00:01 Declaring a hung docker
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/docker_proc.cpp
  example: 'Error from slot1@n1: Cannot inspect exited container'

- id: condor-docker-create-failed
  rule: job-launch-failure
  needles: [Unable to Launch Container, Failed to launch Docker universe job, 'DockerAPI::createContainer(']
  pattern: ^(?!.*createContainer)|failed with
  title: Docker could not create a job's container
  meaning: >-
    The docker command failed before the job's program ran. The image or one of the options is not usable on that host.
  advice: StarterLog on the execute host has the command and Docker's answer.
  whose: site
  in_logs: 0
  weight: symptom
  source: src/condor_starter.V6.1/docker_proc.cpp
  example: 'Error from slot1@n1: Unable to Launch Container'

- id: condor-docker-uid
  rule: job-launch-failure
  needles: [Failed to get userid to run docker job, Trying to run docker job with > 31 bit uid]
  title: a Docker job has no usable user id
  meaning: Docker jobs never run as root, and need a user and group id below 2147483648.
  advice: Submit as an ordinary user, or set up slot users on that host.
  whose: site
  in_logs: 0
  source: src/condor_utils/docker-api.cpp
  example: 05/03/24 10:00:01 Failed to get userid to run docker job

- id: condor-cgroup-unusable
  rule: job-launch-failure
  needles:
    - is not writeable, cannot use cgroups
    - failing to use cgroups
    - Error setting cgroup
    - track_family_via_cgroup error writing to
    - error tracking family with root
  last_resort: true
  title: the starter cannot manage a job's cgroup
  meaning: >-
    The cgroup tree is not writable for HTCondor, or lacks a controller. Memory limits and usage figures then do not
    work. That is usual in a container or without root.
  advice: >-
    Start HTCondor as root from its own systemd unit. Only where cgroups cannot work, set BASE_CGROUP to nothing, which
    switches their limits off.
  whose: site
  in_logs: 0
  source: src/condor_utils/proc_family_direct_cgroup_v1.cpp
  example: 05/03/24 10:00:01 Cgroup /sys/fs/cgroup/htcondor is not writeable, cannot use cgroups

- id: condor-mount-namespace
  rule: job-launch-failure
  needles: [Failed to unshare the mount namespace, Can not remount filesystems because]
  title: the starter cannot give a job its private mounts
  meaning: >-
    MOUNT_UNDER_SCRATCH, a private /dev/shm and hidden LVM mounts need a mount namespace. An unprivileged container
    does not allow that.
  advice: >-
    In a container, set MOUNT_UNDER_SCRATCH to nothing and MOUNT_PRIVATE_DEV_SHM to false. Jobs then share /tmp and
    /dev/shm.
  whose: site
  in_logs: 0
  source: src/condor_startd.V6/VolumeManager.cpp
  example: 05/03/24 10:00:01 Failed to unshare the mount namespace errno

- id: condor-pid-namespace
  rule: job-launch-failure
  needles: ['Starter configured to use PID NAMESPACES, but']
  title: a job could not start in its own PID namespace
  meaning: >-
    USE_PID_NAMESPACES is on. Either the job's program could not be executed, or condor_pid_ns_init is missing or was
    killed.
  advice: Check the job's executable, and that condor_pid_ns_init is in LIBEXEC and can be seen in the container.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/vanilla_proc.cpp
  example: Starter configured to use PID NAMESPACES, but execing the job failed

- id: condor-killed-before-start
  rule: job-memory-limit
  needles: [child was OOM killed by cgroup memory limit before exec]
  title: a job asked for too little memory even to start
  meaning: The job's process reached its memory limit before its program ran.
  advice: Raise request_memory, and write its unit.
  whose: user
  in_logs: 0
  source: src/condor_daemon_core.V6/daemon_core.cpp
  example: 'Error: Create_Process(/bin/sh): child was OOM killed by cgroup memory limit before exec().'

- id: condor-job-as-root
  rule: job-launch-failure
  needles:
    - Attempt to initialize user_priv with root privileges rejected
    - process was still root before exec()
    - Can't find UID for "nobody" in passwd file
  title: a job would run as root, or as an account that is missing
  meaning: >-
    HTCondor never runs a job as root. The owner or slot user has user or group id 0, or the account nobody does not
    exist.
  advice: Submit as an ordinary user whose group is not 0, and check the SLOT_USER settings.
  cases:
    - when: nobody
      title: an execute host lacks the account nobody
      meaning: Jobs from another UID_DOMAIN run as nobody, which this host does not know.
      advice: Run `id nobody` on that host. Restore the account, or repair the directory service.
      example: 05/03/24 10:00:01 Can't find UID for "nobody" in passwd file
    - when: root
      title: a job would run as root, which HTCondor refuses
      meaning: The owner or slot user has user or group id 0.
      example: 05/03/24 10:00:01 Attempt to initialize user_priv with root privileges rejected
  whose: site
  in_logs: 0
  source: src/condor_utils/uids.cpp
  example: '05/03/24 10:00:01 ERROR: Attempt to initialize user_priv with root privileges rejected'

- id: condor-scratch-volume
  rule: job-launch-failure
  needles: [Failed to setup LVM filesystem for job, has disabled encryption for execute directories]
  title: the starter cannot make a job's scratch volume
  meaning: The logical volume could not be created, or the job asks for encryption that this host has switched off.
  advice: Run `vgs` and `lvs` on that host, and check its LVM settings.
  cases:
    - when: disabled encryption
      title: a job asks for an encrypted scratch folder, and the host forbids that
      meaning: Encryption of execute directories is switched off on that host.
      advice: >-
        Send the job to a host that allows encryption. Remove encrypt_execute_directory only if its data needs no
        protection.
      example: 05/03/24 10:00:01 has disabled encryption for execute directories
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/starter.cpp
  example: '05/03/24 10:00:01 Failed to setup LVM filesystem for job: exit code 5'

- id: condor-scratch-left
  rule: job-launch-failure
  needles: [Delete of execute directory ', Retry to clean up, Initial cleanup of LV]
  last_resort: true
  pattern: ^(?!.*' successful)
  title: a job's scratch folder cannot be removed
  meaning: >-
    A process still uses it, something is mounted in it, or its files cannot be deleted. It keeps taking up space.
  advice: Look with `findmnt` and `lsof +D` at the folder that the line names.
  whose: site
  in_logs: 0
  source: src/condor_startd.V6/util.cpp
  example: 05/03/24 10:00:01 Delete of execute directory '/var/lib/condor/execute/dir_77' failed. will try again later

- id: condor-starter-stuck
  rule: node-down
  needles: [is not responding to the request to hardkill its job]
  title: a starter did not end its job in time, and was killed
  meaning: >-
    The job or its starter did not die within KILLING_TIMEOUT. Usually it hangs on a file system, or is removing very
    many files.
  advice: Look for processes in state D on that host.
  whose: site
  in_logs: 0
  source: src/condor_startd.V6/Starter.cpp
  example: 05/03/24 10:00:01 starter (pid 77) is not responding to the request to hardkill its job.

- id: condor-shadow-gone
  rule: node-down
  needles: [No reconnect from shadow for]
  title: a running job lost its submit host for too long
  meaning: The connection to the shadow broke, and none came back within the job's lease. The starter ended the job.
  advice: Find out why the submit host was down or cut off. A longer job_lease_duration bridges more.
  whose: site
  in_logs: 0
  source: src/condor_starter.V6.1/jic_shadow.cpp
  example: 05/03/24 10:00:01 No reconnect from shadow for 2400 seconds, aborting job execution!
