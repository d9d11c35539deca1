---
# What the operating system, a shell or a web server says inside any scheduler's message. The first match counts.
# `{path}` is the last absolute path in the line. `points_to` picks among a message's possible causes.
- name: traceback
  pattern: 'Traceback \(most recent call last\)'
  meaning: A Python script crashed, as the traceback shows. The fault is in that script.
  advice: Run that script by hand as the same user, and correct it.
  points_to: hook-failure
- name: ENOSPC
  number: 28
  pattern: No space left on device
  meaning: The file system that holds {path|the file} is full, or has no inodes left.
  advice: Free some room. `df -h {path}` and `df -i {path}` show which it is.
  points_to: spool-disk-full
- name: EDQUOT
  number: 122
  pattern: Disk quota exceeded
  meaning: The owner of {path|the file} is over a disk quota.
  advice: Remove some of that user's files, or raise the quota.
  points_to: spool-disk-full
- name: EROFS
  number: 30
  pattern: Read-only file system
  meaning: The file system that holds {path|the file} is mounted read-only.
  advice: Read `dmesg` for disk errors, and see `findmnt -T {path}`.
  points_to: spool-disk-full
- name: ESTALE
  number: 116
  pattern: Stale (?:NFS )?file handle
  meaning: The NFS mount that holds {path|the file} is stale, because its export changed on the file server.
  advice: Mount it again on that host.
  points_to: host-hung-mount
- name: ENOENT
  number: 2
  pattern: No such file or directory
  meaning: On that host, {path|the file or a folder above it} does not exist.
  advice: Run `ls -ld {path}` there. If it is on a shared file system, check that this is mounted.
  points_to: job-io-path-error
- name: connection-forbidden
  pattern: 'connect errno = (?:13|1)\b|connect to host \S+ port \d+: (?:Permission denied|Operation not permitted)'
  meaning: The calling host's own kernel forbids that connection, by a firewall rule, a routing rule or SELinux.
  advice: On the calling host, look at `nft list ruleset` and `ip rule`, and for a denial in the audit log.
- name: EACCES
  number: 13
  pattern: Permission denied(?! \((?:publickey|password|gssapi)|, please| to )
  meaning: The owner or mode of {path|the file}, or of a folder above it, does not allow that access.
  advice: Run `namei -l {path}` on that host. On NFS, root may be treated as nobody.
  points_to: job-io-path-error
- name: ssh-refused
  pattern: 'Permission denied(?: \((?:publickey|password|gssapi)|, please)|Host key verification failed'
  meaning: SSH did not let the user in without a password or a question.
  advice: As that user, run the same ssh or scp by hand, and set up the keys and known hosts.
- name: EPERM
  number: 1
  pattern: Operation not permitted
  meaning: The kernel did not permit it. The program lacks root's rights, or runs in a container that withholds them.
  advice: Check which user the program runs as, and its limits and capabilities.
- name: ENOEXEC
  number: 8
  pattern: Exec format error
  meaning: >-
    The file is no program for that machine. It is a script with no `#!` line, or is built for another processor.
  advice: Run `file {path}` on that host.
- name: ENOTDIR
  number: 20
  pattern: Not a directory
  meaning: A part of {path|the path} is a file where a folder is needed.
  advice: Run `namei -l {path}` on that host.
- name: EISDIR
  number: 21
  pattern: Is a directory
  meaning: The path {path|in the message} is a folder where a file is needed.
  advice: Name a file.
- name: ENAMETOOLONG
  number: 36
  pattern: File name too long
  meaning: A name in the path is longer than the file system allows.
  advice: Use a shorter path or job name.
- name: E2BIG
  number: 7
  pattern: Argument list too long
  meaning: The arguments and the environment together are more than the kernel accepts.
  advice: Pass fewer arguments, and do not export the whole environment to the job.
- name: EIO
  number: 5
  pattern: Input/output error
  meaning: The disk or the file server under {path|the file} reported an error.
  advice: Read `dmesg` on that host.
- name: EMFILE
  number: 24
  pattern: Too many open files
  meaning: The process has reached its limit of open files.
  advice: Raise LimitNOFILE in its service, or find what keeps so many connections open.
  points_to: server-overloaded
- name: ENOMEM
  number: 12
  pattern: Cannot allocate memory|std::bad_alloc
  meaning: The host ran out of memory, or the process reached a limit on memory or on locked memory.
  advice: Compare `free -m` with the limits in /proc/PID/limits.
- name: ECONNREFUSED
  number: 111
  pattern: Connection refused
  meaning: >-
    The other host answered, and nothing listens on that port there. So the daemon is not running, uses another
    port, or is on another host than the one that was named.
  points_to: daemon-down
- name: EHOSTUNREACH
  number: 113
  pattern: No route to host
  meaning: The other host is down, its address is wrong, or a firewall rejects the port.
  advice: If `ping` reaches that host, it is the firewall.
  points_to: name-address-mismatch
- name: ENETUNREACH
  number: 101
  pattern: Network is unreachable
  meaning: This host has no route to that address. The name may lead to the wrong network, or to IPv6.
  advice: Compare `getent ahosts NAME` with `ip route`.
  points_to: name-address-mismatch
- name: ETIMEDOUT
  number: 110
  pattern: Connection timed out
  meaning: The connection got no answer at all. A firewall drops it, or the other host is down.
- name: ECONNRESET
  number: 104
  pattern: Connection reset by peer
  meaning: The other side dropped the connection. Its own log says why.
- name: EADDRINUSE
  number: 98
  pattern: Address already in use
  meaning: Another process holds that port.
  advice: Find it with `ss -ltnp`.
- name: EADDRNOTAVAIL
  number: 99
  pattern: Cannot assign requested address
  meaning: The address is not one of this host's, or the host has no free ports left.
  advice: Compare `getent ahosts $(hostname)` with `ip address`.
  points_to: name-address-mismatch
- name: HTTP-401
  pattern: (?i)\b(?:HTTP\S*|status|error|code)\W{1,3}401\b|\b401 Unauthori[sz]ed|Unauthori[sz]ed 401\b
  meaning: A web service answered 401. The user has no valid token or ticket.
  advice: Renew the token or the Kerberos ticket, and try again.
  points_to: authentication-failure
- name: HTTP-403
  pattern: (?i)\b(?:HTTP\S*|status|error|code)\W{1,3}403\b|\b403 Forbidden
  meaning: A web service answered 403. It knows the user, and does not allow that access.
  advice: Check the token's scope, and the permissions at that address.
  points_to: authorization-denied
- name: HTTP-404
  pattern: (?i)\b(?:HTTP\S*|status|error|code)\W{1,3}404\b|\b404 Not Found
  meaning: A web service answered 404. Nothing exists at that address.
  advice: Correct the address.
  points_to: job-io-path-error
- name: HTTP-5xx
  pattern: (?i)\b(?:HTTP\S*|returned error)\W{1,3}50[0-4]\b|\b50[0-4] (?:Internal Server|Bad Gateway|Service Unav|Gateway Time)
  meaning: A web service answered with a server error, so the fault is at that service.
  advice: Try again later, or tell those who run it.
- name: SIGKILL
  signal: 9
  meaning: >-
    Signal 9 (KILL) ended it. That comes from a limit, from a deletion, or from the kernel when memory runs out.
  advice: Look for `Out of memory` in `dmesg` on that host.
- name: SIGTERM
  signal: 15
  meaning: Signal 15 (TERM) ended it. A person, a time limit or a shutdown asked it to stop.
- name: SIGSEGV
  signal: 11
  meaning: >-
    Signal 11 (SEGV) ended it. The program crashed on a bad memory access, which a small stack or memory limit can
    also cause.
- name: SIGABRT
  signal: 6
  meaning: Signal 6 (ABRT) ended it. The program stopped itself on an error, and its own output says which.
- name: SIGBUS
  signal: 7
  meaning: Signal 7 (BUS) ended it. A file that it had mapped was changed or lost, or /dev/shm is full.
- name: SIGILL
  signal: 4
  meaning: Signal 4 (ILL) ended it. The program was built for a newer processor than that host has.
- name: SIGFPE
  signal: 8
  meaning: Signal 8 (FPE) ended it. The program made an arithmetic error, such as a division by zero.
- name: SIGXCPU
  signal: 24
  meaning: Signal 24 (XCPU) ended it. It used more CPU time than its limit.
- name: SIGXFSZ
  signal: 25
  meaning: Signal 25 (XFSZ) ended it. It wrote a larger file than its limit allows.
- name: SIGHUP
  signal: 1
  meaning: Signal 1 (HUP) ended it. Its terminal or its parent went away.
- name: SIGINT
  signal: 2
  meaning: Signal 2 (INT) ended it. Somebody pressed Ctrl-C.
- name: exit-126
  exit_status: 126
  meaning: Exit status 126 means that the shell found the command and could not run it. It is not executable.
- name: exit-127
  exit_status: 127
  meaning: Exit status 127 means that the shell did not find a command, or that a program lacks a shared library.
