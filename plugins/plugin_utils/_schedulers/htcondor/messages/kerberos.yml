---
- id: condor-kerberos-no-ticket
  rule: authentication-failure
  needles: ['AUTH_ERROR:']
  pattern: No (?:Kerberos )?credentials|Ticket expired|Matching credential not found
  title: the caller has no valid Kerberos ticket
  meaning: The ticket cache is missing or empty, or its ticket has expired.
  advice: Run `kinit`. In a container or a service, set KRB5CCNAME to a cache that it can read.
  cases:
    - when: Ticket expired
      title: the caller's Kerberos ticket has expired
      meaning: The ticket is past its end time, and was not renewed.
      example: '05/03/24 10:00:01 AUTH_ERROR: Ticket expired'
  whose: user
  in_logs: 0
  overruled_by: [condor-denied-after-login]
  source: src/condor_io/condor_auth_kerberos.cpp
  example: '05/03/24 10:00:01 AUTH_ERROR: No credentials cache found (filename: /tmp/krb5cc_1001)'

- id: condor-kerberos-keytab
  rule: authentication-failure
  needles: ['AUTH_ERROR:', 'Kerberos server authentication error:']
  pattern: (?i)key ?tab|not found in Kerberos database|Wrong principal|Decrypt integrity
  title: a host's Kerberos principal or keytab does not fit
  meaning: >-
    The KDC or the keytab has no current key for the name that HTCondor uses. The keytab is missing or old, or reverse
    DNS gives another name.
  advice: Compare `klist -k` on the daemon's host with its full name and with KERBEROS_SERVER_SERVICE.
  cases:
    - when: not found in Kerberos database
      title: the KDC does not know the principal that HTCondor asks for
      meaning: >-
        The host has no such principal, or reverse DNS or KERBEROS_SERVER_PRINCIPAL gives another name than the
        registered one.
      example: '05/03/24 10:00:01 AUTH_ERROR: Server not found in Kerberos database'
  whose: site
  in_logs: 0
  source: src/condor_io/condor_auth_kerberos.cpp
  example: '05/03/24 10:00:01 AUTH_ERROR: Server not found in Kerberos database'

- id: condor-kerberos-not-initialised
  rule: authentication-failure
  needles: [Unable to initialize kerberos]
  captures:
    said: 'kerberos: (.+)'
  title: the Kerberos library cannot start on this host
  meaning: Usually krb5.conf is missing, unreadable or malformed. The library says "{said|-}".
  advice: Check krb5.conf with `kinit` as the same account.
  whose: site
  in_logs: 0
  overruled_by: [condor-denied-after-login]
  source: src/condor_io/condor_auth_kerberos.cpp
  example: '05/03/24 10:00:01 Unable to initialize kerberos: Improper format of Kerberos configuration file'
