---
- id: slurm-build-no-mysql
  rule: config-invalid
  needles: [mysql_config not found. Evidently, MySQL test program execution failed]
  title: Slurm is built without its MySQL plugin, because the development files of MySQL or MariaDB are missing
  meaning: >-
    configure found no usable client library for the database. So accounting_storage_mysql.so is not built, and slurmdbd
    cannot work.
  advice: Install mariadb-devel or libmariadb-dev, and build Slurm again.
  whose: site
  in_logs: 0
  source: auxdir/x_ac_databases.m4
  example: 'configure: WARNING: *** mysql_config not found. Evidently no MySQL development libs installed on system.'

- id: slurm-build-library-not-found
  rule: config-invalid
  needles:
    - 'configure: error: unable to locate'
    - 'configure: error: unable to link against'
    - 'configure: error: No PMIX installation'
    - 'configure: error: cannot build sview without'
    - 'configure: error: libjwt missing'
    - 'configure: error: llhttp >= 9'
    - 'configure: error: Cgroupv2 not supported'
  captures:
    what: '(?:locate|against|without) (.{3,70}?)(?: installation|$)|(PMIX|libjwt|llhttp)'
  pattern: >-
    (?i)munge|pmix|hwloc|lua|jwt|json|yaml|http|bpf|dbus|numa|pam|nvml|rocm|ze_api|ipmi|ucx|lz4|kafka|s2n|sview|cgroup
  title: Slurm's configure cannot find the development files of a library that the build asks for
  meaning: >-
    configure stopped, because it found no usable {what|library}. Its development package is not installed or has an
    unsuitable version, or a --with option gives the wrong folder.
  advice: Install the development package, or correct or remove that option. config.log shows the test that failed.
  whose: site
  in_logs: 0
  source: auxdir/x_ac_munge.m4
  example: 'configure: error: unable to locate munge installation'

- id: slurm-build-feature-left-out
  rule: config-warning
  needles:
    - 'configure: WARNING: unable to locate'
    - 'configure: WARNING: unable to link against'
    - 'configure: WARNING: cannot build sview'
  captures:
    what: '(?:locate|against|without) (.{3,70}?)(?: installation|$)'
  pattern: >-
    (?i)munge|pmix|hwloc|lua|jwt|json|yaml|http|bpf|dbus|numa|pam|nvml|rocm|ze_api|ipmi|ucx|lz4|kafka|s2n|sview|cgroup
  title: Slurm is built without a feature, because a library's development files are missing
  meaning: >-
    configure found no {what|such library}, and leaves out the plugins that need it. That matters only if the site uses
    them.
  advice: If you need the feature, install the development package and build Slurm again.
  whose: site
  in_logs: 0
  weight: remark
  source: auxdir/x_ac_munge.m4
  example: 'configure: WARNING: unable to locate hwloc installation'

- id: slurm-build-requirement-missing
  rule: config-invalid
  needles: [is needed by slurm]
  captures:
    name: '(\S+)(?: [<>=]+ \S+)? is needed by'
  title: a package that Slurm's RPM needs is not installed
  meaning: >-
    The Slurm package needs {name|another package}, and nothing that is installed provides it. Development packages are
    often in a repository that is off by default, such as CRB, PowerTools or EPEL.
  advice: Turn that repository on, and install the package.
  whose: site
  in_logs: 0
  cases:
    - when: libslurm\S* is needed by
      title: a package was built for another Slurm release than the installed one
      meaning: The package needs {name|a version of libslurm}. That library's version changes with each Slurm release.
      advice: Install all Slurm packages of one build together, or build that package again.
      example: libslurm.so.37()(64bit) is needed by slurm-drmaa-1.1.3-1.el8.x86_64
  source: slurm.spec
  example: munge-devel is needed by slurm-23.02.7-1.el9.x86_64

- id: slurm-package-unresolved
  rule: config-invalid
  needles: ['nothing provides ', ' Depends: ', ' Requires: ']
  pattern: 'needed by slurm|Package: slurm|^slurm[\w-]* : Depends:'
  captures:
    name: (?:Depends:|Requires:|nothing provides) (\S+)
  title: a Slurm package needs something that no enabled repository offers
  meaning: >-
    The package needs {name|another package}, which cannot be installed. Usually a repository such as EPEL or CRB is
    off, or the package was built for another release of the system.
  advice: Turn on the repository that has it, or use packages that were built for this system.
  whose: site
  in_logs: 0
  source: The package manager
  example: nothing provides libjwt.so.1()(64bit) needed by slurm-23.11.4-1.el9.x86_64

- id: slurm-packages-collide
  rule: config-invalid
  needles: [conflicts with file from package, which is also in package, conflicts between attempted installs of]
  pattern: (?:package|install of|installs of) (?:lib)?slurm
  title: two packages hold the same file, usually because two builds of Slurm are mixed
  meaning: >-
    The package manager will not overwrite another package's file. Slurm from the distribution, from OpenHPC and from a
    build of your own cannot be installed together.
  advice: Use one source for all Slurm packages, and exclude slurm* in the other repositories.
  whose: site
  in_logs: 0
  source: The package manager
  example: >-
    file /usr/bin/sinfo from install of slurm-22.05.9-1.el9.x86_64 conflicts with file from package
    slurm-ohpc-23.11.6-1.x86_64

- id: slurm-rpm-file-not-built
  rule: config-invalid
  needles: ['File not found: /']
  pattern: BUILDROOT/slurm
  captures:
    file: /([^/\s]+)$
  title: rpmbuild misses a file that Slurm's build left out
  meaning: >-
    The spec file lists {file|a file} that was not built. Usually configure did not find the library that it needs.
  advice: Look for warnings of configure higher in the output, install that development package, and build again.
  whose: site
  in_logs: 0
  source: slurm.spec
  example: >-
    error: File not found:
    /root/rpmbuild/BUILDROOT/slurm-23.02.7-1.el9.x86_64/usr/lib64/slurm/accounting_storage_mysql.so

- id: slurm-headers-not-found
  rule: config-invalid
  needles:
    - 'slurm/slurm.h: No such'
    - 'slurm/spank.h: No such'
    - 'slurm/slurmdb.h: No such'
    - 'slurm/slurm_errno.h: No such'
    - 'slurm/slurm_version.h: No such'
    - 'slurm/pmi2.h: No such'
  title: Slurm's header files are not installed, or not where the build looks
  meaning: The program is compiled against Slurm, and the compiler finds no folder slurm with its headers.
  advice: Install slurm-devel or libslurm-dev of the cluster's release, or add Slurm's include folder with -I.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: The compiler
  example: 'plugin.c:4:10: fatal error: slurm/spank.h: No such file or directory'

- id: slurm-lua-library-missing
  rule: config-invalid
  needles: [Failed to open liblua.so, configured against any LUA lib]
  title: a Lua plugin is turned on, but Slurm cannot load the Lua library
  meaning: The Lua library is not installed on this host, or Slurm was built without it.
  advice: >-
    Install Lua of the version that Slurm was built with. If it was built without, install lua-devel and build it again.
  whose: site
  in_logs: 0
  source: src/lua/slurm_lua.c
  example: 'slurmctld: error: Failed to open liblua.so: liblua5.3.so.0: cannot open shared object file'

- id: slurm-own-library-not-found
  rule: config-invalid
  needles: ['libslurmfull.so: cannot open']
  title: the loader cannot find or read Slurm's own library libslurmfull.so
  meaning: >-
    Slurm's programs load it from the folder slurm below the library folder. It was not installed or mounted on this
    host or in this container, Slurm was moved after the build, or this user may not enter that folder.
  advice: Run `ldd` on the program, and `namei -l` on the library. Install or mount that folder, readable for everyone.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: The loader
  example: >-
    sinfo: error while loading shared libraries: libslurmfull.so: cannot open shared object file: No such file or
    directory

- id: slurm-own-program-not-runnable
  rule: config-invalid
  needles: [Unable to reliably execute]
  captures:
    path: execute (/\S+)
  title: a Slurm daemon cannot run its own program file again
  meaning: >-
    The daemon starts its helpers from {path|its own program file}. That file is gone or is not executable for the
    daemon's user, as after an upgrade in place.
  advice: Check the file with `namei -l {path}`, and start the daemon by its full path.
  whose: site
  in_logs: 0
  source: src/slurmd/slurmstepd/slurmstepd.c
  example: 'slurmctld: fatal: main: Unable to reliably execute /opt/slurm/sbin/slurmctld'
