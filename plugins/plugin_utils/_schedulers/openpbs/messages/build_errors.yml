---
# What stops a build of OpenPBS.

- id: openpbs-build-header
  rule: config-invalid
  needles: ['configure: error: Required header file is missing']
  title: a development package is missing for the build
  meaning: configure did not find a header file that OpenPBS needs. The last line above that ends in "no" names it.
  advice: Install the -dev or -devel package that has that header, such as the one of OpenSSL, PAM, X11 or Tcl.
  whose: site
  in_logs: 0
  cases:
    - beside: 'checking for (?P<header>\S+\.h)\.\.\. no'
      meaning: configure did not find {header}, so the development package that has this header is not installed.
      example: |-
        checking for tar.h... no
        configure: error: Required header file is missing.
  source: configure.ac
  example: |-
    checking for tar.h... no
    configure: error: Required header file is missing.

- id: openpbs-build-python
  rule: config-invalid
  needles: ['fatal error: eval.h', Python version 3 is required]
  needs_name: true
  title: this release cannot be built with the installed Python
  meaning: >-
    The source expects another version of Python than the one that configure found. Releases up to 19 need Python 2,
    and later ones need a Python 3 that is not too new for them.
  advice: Build a release that fits, or name another Python with --with-python.
  whose: site
  in_logs: 0
  cases:
    - when: eval\.h
      title: this release cannot be built with Python 3.11 or later
      meaning: The source includes eval.h, which Python 3.11 removed.
      example: 'openpbs: pbs_python_svr_internal.c:9:10: fatal error: eval.h: No such file or directory'
  source: src/lib/Libpython
  example: 'openpbs: configure: error: Python version 3 is required.'

- id: openpbs-build-library
  rule: config-invalid
  needles:
    - 'configure: error: Database headers not found'
    - 'configure: error: PBS database '
    - 'configure: error: editline headers not found'
    - 'configure: error: editline shared object'
    - 'configure: error: libical headers not found'
    - 'configure: error: libical shared object'
    - 'configure: error: expat shared object'
    - 'configure: error: hwloc shared object'
    - 'configure: error: libz headers not found'
    - 'configure: error: libz shared object'
  captures:
    said: 'configure: error: (.+?)\.?$'
  title: a library or its development package is missing for the build
  meaning: >-
    configure stopped with "{said}". The development package is not installed, or lies where configure does not look.
  advice: Install the -dev or -devel package, or give its place with the matching --with option.
  whose: site
  in_logs: 0
  overruled_by: [build-dependency-missing]
  cases:
    - when: '[Dd]atabase'
      title: PostgreSQL's development files are missing for the build
      meaning: configure stopped with "{said}". It needs the headers and the client library of PostgreSQL.
      advice: Install postgresql-devel or libpq-dev, or use --with-database-dir.
      example: 'configure: error: Database headers not found.'
  source: m4/with_*.m4
  example: 'configure: error: libical headers not found.'

- id: openpbs-build-tool
  rule: config-invalid
  needles: ['swig: command not found', 'swig: not found', 'autoreconf: command not found', 'autoreconf: not found']
  needs_name: true
  captures:
    tool: (swig|autoreconf):.{1,9}not found
  title: a tool for the build is not installed
  meaning: The build of OpenPBS calls {tool}, which is not on PATH.
  advice: Install swig, autoconf, automake and libtool, then run autogen.sh and configure again.
  reads_inner_error: false
  whose: site
  in_logs: 0
  source: autogen.sh and src/lib/Libpython/Makefile.am
  example: |-
    $ cd openpbs && ./autogen.sh
    ./autogen.sh: line 47: autoreconf: command not found
