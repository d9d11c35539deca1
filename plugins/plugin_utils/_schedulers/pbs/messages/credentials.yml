---
# Credentials that are too old or used twice, and the libraries that make them.

- id: pbs-credential-expired
  rule: authentication-failure
  needles: [Expired credential, Credentials from future]
  title: a credential's time is wrong, so the clocks probably differ
  meaning: The credential was too old, or dated in the future, when the server checked it.
  advice: Compare `date` on the client and the server, and repair time synchronisation.
  whose: site
  cases:
    - when: from future
      title: a credential is dated in the future, so the clocks differ
      meaning: The clock of the host that made the credential is ahead of the server's.
      example: 'qsub: Credentials from future'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Expired credential'

- id: pbs-credential-replayed
  rule: authentication-failure
  needles: [Credentials replayed]
  title: a credential was used twice
  meaning: MUNGE accepts each credential once. A client that retries against a slow server sends it again.
  advice: Try again. If it is frequent, check how fast the server and munged answer.
  whose: site
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: Credentials replayed'

- id: pbs-munge-missing
  rule: authentication-failure
  needles:
    - munge executable not found
    - cannot find munge executable
    - Failed to load munge lib
    - libmunge.so not found
  title: MUNGE is not installed on this host
  meaning: The cluster authenticates with MUNGE, and its program or library cannot be found.
  advice: Install MUNGE with its development library, copy the cluster's key, and start munged.
  whose: site
  cases:
    - when: munge executable not found
      beside: 'munge_encode failed: (?P<said>.+?)(?= q[a-z]+: | pbsnodes: |$)'
      title: the client cannot get a credential from munged
      meaning: >-
        Torque reports any failure of MUNGE as a missing program. Usually munged is not running on this host. MUNGE
        itself says: {said}
      advice: Run `munge -n` on this host, and start munged if that fails.
      example: |-
        munge_encode failed: Socket communication error (6)
        qstat: munge executable not found, unable to authenticate
    - when: munge lib|libmunge\.so
      title: the MUNGE library cannot be loaded on this host
      meaning: >-
        The cluster authenticates with MUNGE, and libmunge.so cannot be loaded. Often only the development package has
        a file of that name.
      example: 'qsub: libmunge.so not found'
  source: src/lib/Liblog/pbs_messages.c
  example: 'qsub: munge executable not found'

- id: pbs-auth-library
  rule: authentication-failure
  needles: [Failed to load auth lib]
  title: the library for the authentication method cannot be loaded
  meaning: PBS_AUTH_METHOD or PBS_SUPPORTED_AUTH_METHODS names a method whose library is missing.
  advice: Correct the name in /etc/pbs.conf, or install the method's libauth library in PBS_EXEC/lib.
  whose: site
  source: src/lib/Liblog/pbs_messages.c
  example: 05/03/2024 10:00:01;0001;pbs_mom;Svr;pbs_mom;Failed to load auth lib
