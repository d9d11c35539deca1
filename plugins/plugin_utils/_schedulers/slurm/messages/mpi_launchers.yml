---
- id: slurm-mpi-without-pmi
  rule: job-launch-failure
  needles:
    - OMPI was not built with SLURM's PMI support
    - appears to have been direct launched using "srun"
    - PMI2_Init failed to intialize
    - No PMIx server was reachable, but a PMI1/2 was detected
    - PMI server not found
  title: the MPI library and srun have no PMI interface in common
  meaning: >-
    The program was started with srun, and its MPI library was built without the PMI or PMIx interface that srun
    offered.
  advice: >-
    Try each type of `srun --mpi=list`, or start the program with mpirun inside the job. Or build MPI against Slurm's
    PMIx or PMI2.
  whose: user
  in_logs: 0
  source: Open MPI
  example: but OMPI was not built with SLURM's PMI support and therefore cannot execute.
  cases:
    - when: No PMIx server was reachable
      title: Open MPI needs PMIx, and srun offered only PMI-2
      meaning: Open MPI 5 has no support for PMI-1 or PMI-2, so each task started as a program of its own with rank 0.
      advice: Use `srun --mpi=pmix`, or start the program with mpirun inside the job.
      example: |-
        $ srun -n 2 a.out
        No PMIx server was reachable, but a PMI1/2 was detected.
    - when: OMPI was not built|direct launched
      title: Open MPI was not built for the PMI interface that srun offers
      meaning: >-
        The program was started with srun. This Open MPI was built without Slurm's PMI or PMIx, or srun's --mpi type is
        not the one that it was built for.
      example: The application appears to have been direct launched using "srun",

- id: slurm-mpi-too-few-slots
  rule: job-launch-failure
  needles:
    - There are not enough slots available in the system
    - All nodes which are allocated for this job are already filled
  title: mpirun starts more processes than the job has tasks
  meaning: Open MPI counts one slot for each task of the allocation, and not one for each CPU.
  advice: Ask for as many tasks with --ntasks as mpirun starts.
  whose: user
  in_logs: 0
  source: Open MPI
  example: 'srun: There are not enough slots available in the system to satisfy the 4 slots'

- id: slurm-mpich-pmi-mismatch
  rule: job-launch-failure
  needles:
    - PMI2_Job_GetId returned
    - PMI_Get_appnum returned -1
    - PMI2_Init returned
    - PMI_Init returned
    - PMIX_Init returned
    - PMIx_Init returned
  pattern: returned (?!0)-?\d
  needs_name: true
  title: the MPI library does not get the PMI interface that it expects from srun
  meaning: >-
    MPI_Init could not talk to its launcher. The --mpi type of srun is not the one that this MPICH or Intel MPI uses, or
    I_MPI_PMI_LIBRARY names a library that does not fit.
  advice: >-
    Try `srun --mpi=pmi2`, with I_MPI_PMI_LIBRARY set to Slurm's libpmi2.so for Intel MPI. With mpirun, unset that
    variable.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: MPICH and Intel MPI, under srun
  example: |-
    $ srun -n 2 a.out
    MPIR_pmi_init(83)....: PMI2_Job_GetId returned 14

- id: slurm-pmi-library-missing
  rule: config-invalid
  needles: [libpmi.so, libpmi2.so]
  pattern: 'libpmi2?\.so[.\d]*: cannot open shared'
  captures:
    library: '(libpmi2?\.so[.\d]*): cannot'
  title: Slurm's PMI library, which the MPI program needs, is not on this host
  meaning: >-
    The MPI library was built against {library}, and the loader does not find it. Slurm ships it in a package of its
    own, which is missing here or in the container.
  advice: Install slurm-libpmi, or libpmi0 and libpmi2-0, on the nodes.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: The loader, for contribs/pmi2
  example: >-
    a.out: error while loading shared libraries: libpmi2.so.0: cannot open shared object file: No such file or directory

- id: slurm-mpirun-without-srun
  rule: job-launch-failure
  needles:
    - The SLURM process starter for OpenMPI was unable to locate
    - The Slurm process starter for OpenMPI was unable to locate
    - execvp error on file srun
  title: mpirun cannot find srun on the job's PATH
  meaning: >-
    Inside a Slurm job, mpirun starts its helpers with srun. The job's PATH lacks it, as in a container, a cleaned
    environment or after `module purge`.
  advice: Put Slurm's programs on the PATH in the job, or start the program with srun from outside the container.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Open MPI and Hydra, in a job
  example: The SLURM process starter for OpenMPI was unable to locate a usable "srun" command in its path.

- id: slurm-mpirun-variables-missing
  rule: job-launch-failure
  needles:
    - resource allocator expects to find the following environment variables
    - While trying to determine what resources are available, the SLURM
  title: mpirun sees a Slurm job, but some of its SLURM_ variables are missing
  meaning: >-
    Open MPI reads the job's nodes from SLURM_NODELIST and SLURM_TASKS_PER_NODE. A wrapper, container or script passed
    on the job's id without them.
  advice: Pass on all SLURM_ variables, or none.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Open MPI, in a job
  example: >-
    While trying to determine what resources are available, the SLURM resource allocator expects to find the following
    environment variables:

- id: slurm-hydra-proxy-failed
  rule: job-launch-failure
  needles: [nable to run bstrap_proxy on, error setting up the bootstrap proxies, error setting up the boostrap proxies]
  needs_name: true
  captures:
    node: bstrap_proxy on ([\w.-]+)
  title: Intel MPI's mpirun could not start its helper on a node of the job
  meaning: >-
    mpirun starts a helper on {node|each node} through srun or ssh, and that failed. Usually srun refused the step or is
    not on the PATH.
  advice: Look for an error of srun near it, or start the program with srun itself.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: Intel MPI, in a job
  example: |-
    $ sbatch a.sh
    [mpiexec@n1] Error: Unable to run bstrap_proxy on n2 (pid 42, exit code 256)

- id: slurm-mpirun-binding
  rule: job-launch-failure
  needles:
    - A request was made to bind to that would result in binding more
    - request was made to bind that would require binding
  needs_name: true
  title: mpirun wants to bind more processes than the job has cores on a node
  meaning: >-
    Open MPI binds each process to a core of its own, and the job has too few there. Often Slurm's CPUs are hardware
    threads, two to a core.
  advice: Submit with --hint=nomultithread, or give mpirun --use-hwthread-cpus or --bind-to none.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: Open MPI, in a job
  example: |-
    $ sbatch a.sh
    A request was made to bind to that would result in binding more processes than cpus on a resource:

- id: slurm-pmix-server-failed
  rule: job-launch-failure
  needles: [PMIx_server_init failed with error, pmixp_libpmix_init() failed]
  title: the PMIx library could not start on a node
  meaning: >-
    slurmstepd loaded it, and its start failed. Usually its own plugins are missing or are of another version, or its
    temporary folder is not writable.
  advice: Check that the node has the complete PMIx that Slurm was built with. Until then, try --mpi=pmi2.
  reads_inner_error: false
  whose: site
  in_logs: 0
  overruled_by: [slurm-pmix-folder]
  source: src/plugins/mpi/pmix/pmixp_client.c
  example: >-
    slurmstepd: error: mpi/pmix_v4: pmixp_lib_init: n1 [0]: pmixp_client_v2.c:245: PMIx_server_init failed with error -2

- id: slurm-pmix-ucx-failed
  rule: job-launch-failure
  needles: [Cannot open UCX lib, Fail to create UCX worker, Fail to init UCX, Unable to send UCX message]
  captures:
    why: 'UCX(?: lib| worker| message)?: (.{3,100})'
  title: Slurm's PMIx plugin cannot use UCX on a node
  meaning: >-
    Slurm was built to connect its PMIx helpers over UCX. The library is missing there, or cannot use the network card.
    The error is: {why|-}.
  advice: Export SLURM_PMIX_DIRECT_CONN_UCX=false, or repair UCX on the node.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: src/plugins/mpi/pmix/pmixp_dconn_ucx.c
  example: >-
    slurmstepd: error: mpi/pmix_v4: pmixp_dconn_ucx_prepare: n1 [0]: pmixp_dconn_ucx.c:254: Fail to create UCX worker:
    Input/output error

- id: slurm-pmix-munge-component
  rule: job-launch-failure
  needles: ['Component: munge']
  needs_name: true
  title: the MPI library's PMIx lacks the MUNGE component that Slurm's PMIx asks for
  meaning: >-
    The two PMIx libraries were built differently, as when the program runs in a container or comes from conda. The
    program often runs in spite of it.
  advice: Export PMIX_MCA_psec=native before srun.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: PMIx, under srun
  example: |-
    $ srun --mpi=pmix a.out
    Framework: psec
    Component: munge

- id: slurm-pmix-store-mismatch
  rule: job-launch-failure
  needles: [in file gds_ds12_lock_pthread.c, in file dstore_base.c, in file dstore_segment.c]
  needs_name: true
  title: the program's PMIx cannot use the shared memory of Slurm's PMIx
  meaning: The two are of different versions, or the program runs in a container that does not see that memory.
  advice: Export PMIX_MCA_gds=hash before srun.
  reads_inner_error: false
  whose: user
  in_logs: 0
  source: PMIx, under srun
  example: |-
    $ srun --mpi=pmix a.out
    [n1:42] PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168

- id: slurm-mpi-abort-called
  rule: job-failed
  needles: [MPI_ABORT was invoked on rank, application called MPI_Abort(]
  needs_name: true
  captures:
    rank: on rank (\d+)|- process (\d+)
  title: the job's own program called MPI_Abort
  meaning: >-
    Rank {rank|of the message} stopped the whole program on purpose, after an error of its own. Slurm then ends the
    other tasks.
  advice: Read what the program printed just before that.
  reads_inner_error: false
  whose: user
  in_logs: 0
  weight: symptom
  source: MPI libraries, in a job
  example: |-
    $ srun a.out
    MPI_ABORT was invoked on rank 3 in communicator MPI_COMM_WORLD

- id: slurm-locked-memory-low
  rule: job-launch-failure
  needles: [RLIMIT_MEMLOCK is, Please set max locked memory (ulimit -l), memlock limits being set too low]
  needs_name: true
  title: the job's limit on locked memory is too low for the fast network
  meaning: >-
    MPI over InfiniBand must lock much memory. The job gets its limit from the submit host, and never more than slurmd
    has.
  advice: Set LimitMEMLOCK=infinity for slurmd, and PropagateResourceLimitsExcept=MEMLOCK in slurm.conf.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: libibverbs, UCX and Open MPI, in a job
  example: |-
    $ srun a.out
    libibverbs: Warning: RLIMIT_MEMLOCK is 65536 bytes.
