---
- id: sge-install-cell-exists
  rule: config-invalid
  needles:
    - The automatic installation stops
    - '>CELL_NAME< directory'
    - '>DB_SPOOLING_DIR< already exists'
    - Bootstrap file already exists in selected
    - '] already exists! Exiting installation'
    - The spooling directory already exists
    - and the bootstrap already exists
    - directory in cell >
  pattern: already exist
  title: the installer stops, because the cell's folder already exists
  meaning: >-
    The automatic installation never overwrites a cell or its spool. An earlier installation or a package has created
    the folder.
  advice: >-
    Choose another SGE_CELL or spool folder. Move the old one away only if no cluster uses it, since it holds that
    cluster's settings and jobs.
  whose: site
  in_logs: 0
  cases:
    - when: DB_SPOOLING_DIR|spooling directory
      title: the installer stops, because the spool database's folder already exists
      meaning: The installer never overwrites a spool. An earlier installation or a package has created that folder.
      example: 'inst_sge: The spooling directory [/opt/sge/spooldb] already exists! Exiting installation!'
  source: source/dist/util/install_modules/inst_common.sh
  example: Your >CELL_NAME< directory /opt/sge/default already exists!

- id: sge-install-template-refused
  rule: config-invalid
  needles: [An invalid entry was found in your autoinstall, An invalid entry was found in your autobackup]
  title: the installer refuses its configuration file
  meaning: One of the template's entries failed a check. The lines above, or the installer's log, name it.
  advice: Read the newest install log in /tmp or in the cell's install_logs folder.
  whose: site
  in_logs: 0
  weight: symptom
  source: source/dist/util/install_modules/inst_common.sh
  example: An invalid entry was found in your autoinstall configuration file.

- id: sge-install-folder-missing
  rule: config-invalid
  needles:
    - '>SGE_ROOT< directory'
    - '>SGE_CELL< directory'
    - '>common directory not found'
    - bootstrap file could not be found
    - there was no qmaster installation
  pattern: does not exist|not found|not be found|no qmaster installation
  title: the installer finds no installed cell
  meaning: SGE_ROOT or SGE_CELL is wrong, the share is not mounted here, or the qmaster was not installed first.
  advice: >-
    Check both variables, and mount or copy the cell's common folder from the master host. Install a qmaster only if
    the cluster has none.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: Your >SGE_CELL< directory /opt/sge/default does not exist!

- id: sge-install-variables
  rule: config-invalid
  needles:
    - SGE_ROOT or SGE_CELL is not set
    - SGE_ROOT or SGE_CELL variable is not set
    - The Grid Engine root directory is not set
    - SGE_CELL must be set
  title: a Grid Engine script runs without SGE_ROOT or SGE_CELL
  meaning: The script needs both variables, and sudo drops them.
  advice: Source the cell's common/settings.sh in the same shell.
  whose: site
  in_logs: 0
  source: source/dist/inst_sge
  example: SGE_ROOT or SGE_CELL is not set!

- id: sge-install-not-root
  rule: config-invalid
  needles:
    - You are not installing as user >root<
    - You are installing not as user >root<
    - You need to use a port above 1024
  title: Grid Engine is being installed without root
  meaning: Such a cluster runs jobs only for the account that installed it, and cannot use low ports.
  advice: Run the installer as root, unless a cluster for one user is wanted.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_qmaster.sh
  example: You are not installing as user >root<

- id: sge-install-file-rights
  rule: config-invalid
  needles: [We can't set file permissions on this machine]
  title: the installer cannot write to the shared folder
  meaning: The folder is on NFS with root squashed, or belongs to another account than the admin user.
  advice: Set the owner on the file server, with util/setfileperm.sh.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_qmaster.sh
  example: We can't set file permissions on this machine, because user root

- id: sge-install-remote-shell
  rule: server-unreachable
  needles: ['connection to host ', The certificate copy failed, 'is not a valid shell command, please use rsh or ssh']
  pattern: sh connection to host \S+ is not working|copy failed|valid shell
  captures:
    host: connection to host (\S+)
  title: the installer cannot log in to another host
  meaning: The automatic installation needs ssh as root, without a password, to {host|each host in its lists}.
  advice: Set SHELL_NAME to ssh and install a key, or run the installer on each host.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: rsh/ssh connection to host n1 is not working!

- id: sge-install-spool-filesystem
  rule: config-invalid
  needles: [Spooling directory exported as, The database directory >]
  title: Berkeley DB spooling cannot use that file system
  meaning: The database needs a local disk or NFSv4.
  advice: Choose a local folder, or classic spooling.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_qmaster.sh
  example: Spooling directory exported as nfs is not supported!

- id: sge-install-java
  rule: config-invalid
  needles:
    - Could not find any suitable JAVA
    - Cannot find JVM library for JAVA_HOME
    - Cannot load JVM library
    - '>SGE_JVM_LIB_PATH<'
    - SGE_JVM_LIB_PATH has not been set
  title: the installer finds no Java for the JMX thread
  meaning: JMX is switched on, and needs the path of a JVM library. Scheduling does not need it.
  advice: Set SGE_ENABLE_JMX to false, or give the path of libjvm.so.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_qmaster.sh
  example: Could not find any suitable JAVA

- id: sge-install-values
  rule: config-invalid
  needles: ['>GID_RANGE< has invalid values', '>EXEC_HOST_LIST_RM< is empty', is already used by sge-qmaster]
  captures:
    said: (Your >\w+< .+|Port number .+)
  title: a value given to the installer is not usable
  meaning: 'The installer stopped at one of its checks: {said|see its log}.'
  advice: Correct that value, and run the installer again.
  whose: site
  in_logs: 0
  source: source/dist/util/install_modules/inst_common.sh
  example: Your >GID_RANGE< has invalid values.

- id: sge-cluster-name-missing
  rule: config-invalid
  needles: [common/cluster_name]
  pattern: could not find|No such file
  title: the cell has no cluster_name file
  meaning: >-
    The start scripts read it from the common folder. The cell was not fully installed, or is not mounted on this host.
  advice: Copy or mount the common folder from the master host.
  whose: site
  in_logs: 0
  source: source/dist/inst_sge
  example: 'Error: could not find /opt/sge/default/common/cluster_name!'

- id: sge-settings-missing
  rule: config-invalid
  needles: ['common/settings.sh: No such file', 'common/settings.csh: No such file']
  title: the cell's settings file does not exist on this host
  meaning: The installer of the qmaster writes it. That has not run or has failed, or SGE_ROOT is not mounted here.
  advice: Mount SGE_ROOT, or finish the qmaster's installation.
  whose: site
  in_logs: 0
  source: The shell
  example: '-bash: /opt/sge/default/common/settings.sh: No such file or directory'

- id: sge-wrong-host-for-task
  rule: config-invalid
  needles:
    - This host is not a shadow host
    - This is not a shadow master host
    - This is not a master host
    - Upgrade must be started on a qmaster host
  title: a Grid Engine script was run on a host without that role
  meaning: This host's name is not the one in act_qmaster or shadow_masters.
  advice: >-
    Run it on the host that the file names. Do not edit act_qmaster while a qmaster runs, or a second one could start
    on the same spool.
  whose: site
  in_logs: 0
  source: source/dist/inst_sge
  example: This is not a shadow master host!

- id: sge-package-setup-crashed
  rule: config-invalid
  needles: ['init_cluster: line', spooldefaults.bin, spoolinit.bin]
  pattern: Segmentation fault|Aborted
  title: the tool that creates the cell's spool crashed
  meaning: >-
    The package could not set the cluster up, so the qmaster has no configuration. The fault is probably in that build
    of the package.
  advice: Install another build of Grid Engine.
  whose: site
  in_logs: 0
  source: The set-up script of Debian's package
  example: '/usr/share/gridengine/scripts/init_cluster: line 70: 812 Aborted spooldefaults'

- id: sge-qmon-fonts
  rule: config-invalid
  needles: [unable to load pixmap, Cannot convert string "-adobe-, Cannot convert string "intro"]
  title: qmon cannot find its icons or fonts
  meaning: The X server lacks the old bitmap fonts, or qmon does not find its PIXMAPS folder under SGE_ROOT.
  advice: Install the 75 and 100 dpi X fonts where the display runs, and check SGE_ROOT.
  whose: user
  in_logs: 0
  cases:
    - when: -adobe-
      title: the X server lacks the fonts that qmon needs
      meaning: qmon asks for the old Adobe bitmap fonts, and the X server of the display does not have them.
      example: 'qmon: Warning: Cannot convert string "-adobe-helvetica-medium-r-*--14-*" to type FontStruct'
    - when: (?i)pixmap
      title: qmon cannot find its icons
      meaning: qmon does not find its PIXMAPS folder under SGE_ROOT, or cannot load the icons in it.
      example: 'Warning: Cannot convert string "intro" to type Pixmap'
  source: source/clients/qmon
  example: 'Warning: Cannot convert string "intro" to type Pixmap'
