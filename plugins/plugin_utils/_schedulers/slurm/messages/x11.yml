---
- id: slurm-x11-display-unset
  rule: submission-refused
  needles: ['No DISPLAY variable set, cannot setup x11']
  title: the job asks for X11 forwarding, but the session has no DISPLAY
  meaning: >-
    --x11 passes on the display of the user's SSH session, and there is none. The user logged in without -X or -Y, or
    has no X server.
  advice: Log in with `ssh -X`, and check that DISPLAY is set. Or leave out --x11.
  whose: user
  in_logs: 0
  source: src/common/x11_util.c
  example: 'srun: error: No DISPLAY variable set, cannot setup x11 forwarding.'

- id: slurm-x11-local-display
  rule: submission-refused
  needles: [Cannot forward to local display, Cannot stat() local X11 socket, Error parsing DISPLAY environment variable]
  title: Slurm cannot forward the kind of display that DISPLAY names
  meaning: >-
    DISPLAY is malformed, or names a local display such as that of VNC. Old releases forward only the network display of
    an SSH session.
  advice: Run `ssh -X localhost` first, and start the job from there.
  cases:
    - when: Error parsing DISPLAY
      title: DISPLAY is not in a form that Slurm reads
      meaning: Slurm needs a value such as localhost:10.0, as SSH sets it.
      example: 'srun: error: Error parsing DISPLAY environment variable. Cannot use X11 forwarding.'
  whose: user
  in_logs: 0
  source: src/common/x11_util.c
  example: 'srun: error: Cannot forward to local display. Can only use X11 forwarding with network displays.'

- id: slurm-x11-off
  rule: submission-refused
  needles: [X11 forwarding not available, X11 forwarding not built in]
  title: X11 forwarding is not enabled in Slurm
  meaning: --x11 needs PrologFlags=X11 in slurm.conf, and a Slurm that was built with X11.
  advice: Add X11 to PrologFlags and restart the daemons, or use `ssh -X` to the job's node.
  cases:
    - when: not built in
      title: PrologFlags has X11, and this Slurm was built without X11 forwarding
      meaning: This build rejects X11 in PrologFlags, so it cannot load slurm.conf. --x11 cannot work with it.
      advice: Take X11 out of PrologFlags, or install a Slurm that was built with X11.
      example: 'srun: error: X11 forwarding not built in, cannot enable.'
  whose: site
  in_logs: 0
  source: src/common/slurm_errno.c
  example: 'srun: error: Unable to allocate resources: X11 forwarding not available'

- id: slurm-x11-no-display
  rule: submission-refused
  needles:
    - No DISPLAY variable set, cannot setup x11
    - Cannot forward to local display
    - Could not retrieve magic cookie
    - x11 port forwarding setup failed
    - Xauthority setup failed
    - x11 forwarding disabled
    - Problem running xauth command
  pattern: ^(?!.*checking for wildcard cookie)
  title: X11 forwarding fails, because the session has no usable display or xauth cookie
  meaning: >-
    --x11 passes on the display of an SSH session. The user did not log in with -X, or xauth is missing or cannot write
    its file.
  advice: Log in with `ssh -X`, try an X program there, and install xauth on the nodes.
  whose: user
  in_logs: 0
  overruled_by: [slurm-x11-display-unset, slurm-x11-local-display, slurm-x11-key-login, slurm-x11-tunnel-failed]
  source: src/common/x11_util.c
  example: 'srun: error: No DISPLAY variable set, cannot setup x11 forwarding.'
  cases:
    - when: magic cookie|xauth command
      title: X11 forwarding fails, because xauth gives no cookie for the session's display
      meaning: >-
        srun asks xauth for the cookie of DISPLAY, and gets none. xauth is not installed or failed, or the entry in
        .Xauthority is missing or is for another host name.
      example: 'srun: error: x11_get_xauth: Could not retrieve magic cookie. Cannot use X11 forwarding.'
    - when: port forwarding setup|Xauthority setup
      title: the node could not set up X11 forwarding for the job
      meaning: >-
        slurmstepd could not open the tunnel to the submit host, or could not write the job's Xauthority file. The
        errors just before this one in slurmd's log say which.
      weight: symptom
      example: 'slurmstepd: error: x11 port forwarding setup failed'
