---
- id: condor-installer-unsupported
  rule: config-invalid
  needles: ['Error: Unsupported distribution ''', 'Error: Unsupported operating system ''']
  needs_name: true
  captures:
    name: (?:distribution|system) '([^']+)
  title: the HTCondor installer does not support this system
  meaning: get_htcondor has no packages for this release of {name|the system}.
  advice: Use a supported release, another channel, or the tarball that --download fetches.
  whose: site
  in_logs: 0
  source: src/condor_scripts/get_htcondor
  example: 'get_htcondor: Error: Unsupported distribution ''Alpine Linux'''

- id: condor-installer-found-old
  rule: config-invalid
  needles: [HTCondor appears to have been installed previously]
  title: the HTCondor installer refuses a host that already has a configuration
  meaning: get_htcondor stops if /etc/condor/condor_config exists, even if it is only left from a removed package.
  advice: >-
    Update with the package manager. Do not run the removal command that the installer prints on a host that is in use.
    It stops the running jobs, and deletes the configuration and the signing keys in /etc/condor.
  whose: site
  in_logs: 0
  source: src/condor_scripts/get_htcondor
  example: 'Error: HTCondor appears to have been installed previously on this system.'

- id: condor-installer-no-password
  rule: config-invalid
  needles: [You must set a password! Did you replace]
  title: the HTCondor installer was given no pool password
  meaning: The password is empty, usually because the variable from the example was never set.
  advice: Set GET_HTCONDOR_PASSWORD to the password of the pool.
  whose: site
  in_logs: 0
  source: src/condor_scripts/get_htcondor
  example: You must set a password! Did you replace $htcondor_password with a password?
