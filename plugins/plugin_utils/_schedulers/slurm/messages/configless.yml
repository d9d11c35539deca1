---
- id: slurm-no-conf-source
  rule: config-invalid
  needles:
    - Could not establish a configuration source
    - DNS SRV lookup failed
    - resolve_ctls_from_dns_srv
    - '_establish_config_source: failed to fetch config'
  title: this host has no slurm.conf, and no controller to fetch one from
  meaning: >-
    There is no slurm.conf at the default path, and SLURM_CONF is not set to one. So Slurm looked for a controller in
    DNS, and found none. Usually the file was never put on this host or into this container. Where it is in another
    place, the variable has been lost, as under sudo or in a cleaned environment.
  advice: >-
    Copy the cluster's slurm.conf to /etc/slurm, or set SLURM_CONF. For a configless host, run slurmd or sackd with
    --conf-server, or add the SRV record.
  reads_inner_error: false
  whose: site
  overruled_by:
    - slurm-name-unresolved
    - slurm-configless-off
    - munge-down
    - munge-clock
    - munge-wrong-key
    - slurm-sack-missing
    - slurm-configless-fetch-failed
    - slurm-configless-no-controller
    - slurm-configless-not-ready
  cases:
    - beside: \b(?P<tool>singularity|apptainer|docker|podman) (?:exec|run|shell)\b
      title: the container has no slurm.conf
      meaning: >-
        The command runs inside {tool}, where there is no slurm.conf and SLURM_CONF does not lead to one. Slurm then
        looked for a controller in DNS, and found none.
      advice: >-
        Mount slurm.conf and MUNGE's socket into the container. A configless host keeps the file under /run/slurm/conf.
      example: |-
        $ apptainer exec a.sif sinfo
        sinfo: fatal: Could not establish a configuration source
  source: src/common/read_config.c
  example: 'sinfo: fatal: Could not establish a configuration source'

- id: slurm-configless-off
  rule: config-invalid
  needles: [ConfigLess mode is disabled, Rejected request as configless is disabled]
  title: a node asks for its configuration, but configless mode is off on the controller
  meaning: The node has no slurm.conf of its own, and slurmctld does not hand one out.
  advice: Add enable_configless to SlurmctldParameters and restart slurmctld, or copy slurm.conf to the node.
  whose: site
  source: src/common/slurm_errno.c
  example: >-
    slurmd: error: _fetch_child: failed to fetch remote configs: ConfigLess mode is disabled in slurm configuration.

- id: slurm-configless-fetch-failed
  rule: server-unreachable
  needles: [failed to fetch remote configs]
  fallback: true
  captures:
    why: 'remote configs: (.+)'
  title: a configless node cannot fetch its configuration from the controller
  meaning: >-
    No configuration came from the controller: {why|the request failed}. slurmctld is down or unreachable, the name
    after --conf-server is wrong, or authentication failed.
  advice: From the node, check the controller's name and port, and run `munge -n | ssh CONTROLLER unmunge`.
  whose: site
  weight: symptom
  overruled_by: [slurm-sack-missing, slurm-configless-no-controller, slurm-configless-not-ready]
  source: src/common/fetch_config.c
  example: 'slurmd: error: _fetch_child: failed to fetch remote configs: Unspecified error'

- id: slurm-configless-not-loaded
  rule: server-unreachable
  needles: [failed to load configs]
  fallback: true
  title: a node without a slurm.conf got none from a controller
  meaning: >-
    slurmd found no controller to ask, slurmctld is down or unreachable, the name after --conf-server is wrong, or
    authentication failed.
  advice: From the node, check the controller's name and port, and run `munge -n | ssh CONTROLLER unmunge`.
  whose: site
  weight: symptom
  overruled_by:
    - slurm-no-conf-source
    - slurm-configless-fetch-failed
    - slurm-sack-missing
    - slurm-configless-no-controller
    - slurm-configless-not-ready
  source: src/slurmd/slurmd/slurmd.c
  example: 'slurmd: error: _establish_configuration: failed to load configs'
