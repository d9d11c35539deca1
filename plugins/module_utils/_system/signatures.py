"""What the operating system says through any scheduler's log or client."""

from .._core.signatures import Signature

SIGNATURES = (
    Signature(
        "disk-full",
        "spool-disk-full",
        ("No space left on device", "Disk quota exceeded", "Read-only file system"),
        "A write failed because the file system is full, over quota or read-only.",
        "Find the file system of the path in the message with `df -h` and `df -i`, and free it.",
        in_logs=1,
    ),
    Signature(
        "descriptors-exhausted",
        "server-overloaded",
        ("Too many open files",),
        "A daemon ran out of file descriptors.",
        "Compare `ls /proc/PID/fd | wc -l` with /proc/PID/limits, and raise the daemon's limit or thin out its "
        "clients.",
        in_logs=1,
    ),
    Signature(
        "port-taken",
        "daemon-down",
        ("Address already in use",),
        "A daemon could not start, because another process holds its port.",
        "Find that process with `ss -ltnp`. It is often an earlier copy of the daemon.",
    ),
    Signature(
        "library-missing",
        "config-invalid",
        ("error while loading shared libraries",),
        "A program cannot start, because a shared library is not on the loader's path.",
        "Run `ldd` on the program, then install the library or add its folder to /etc/ld.so.conf.d.",
        subject=r"libraries: ([^:\s]+)",
    ),
    Signature(
        "daemon-crashed",
        "daemon-down",
        ("segfault at", "Segmentation fault", "code=dumped", "(core dumped)", "Killed process", "general protection"),
        "A scheduler's program crashed, or the kernel killed it for lack of memory.",
        "Keep the core file and the end of its log for the vendor, then start it again.",
        pattern=r"\b(pbs_(?:server|mom|sched|comm)|sge_?(?:qmaster|master|execd|shadowd)|condor_[a-z_]{4,12}|moab|"
        "maui|trqauthd)",
    ),
    Signature(
        "name-unknown",
        "host-name-resolution",
        ("Name or service not known", "Temporary failure in name resolution"),
        "A host name could not be resolved.",
        "Run `getent ahosts NAME` on that host, and add the name to DNS or /etc/hosts.",
    ),
    Signature(
        "service-failed",
        "daemon-down",
        (
            *("Failed to start ", "Failed with result", "entered failed state", "Active: failed"),
            *("Active: inactive (dead)", "failed because the control process", "failed because a timeout"),
            *("dead but subsys locked", "dead but pid file exists", "[FAILED]"),
        ),
        "A scheduler's service is stopped, or failed to start.",
        "The reason is at the end of the daemon's own log, or in `journalctl -u UNIT`. Mend that, then start it.",
        pattern=r"(?i)\b((?:pbs|torque|trqauthd|sge|gridengine|condor|moab|maui)[\w.-]{0,30}\.service)|"
        "(?:Failed to start|Starting) (?:LSB: )?(?:TORQUE|Portable Batch|Grid Engine|(?:HT)?Condor Distributed|"
        r"Moab|Maui|pbs_|trqauthd)|\b(?:pbs_\w{3,6}|trqauthd|moab|maui|condor_master) dead but",
    ),
    Signature(
        "command-missing",
        "config-invalid",
        ("command not found", "Command not found"),
        "A scheduler's command is not on PATH, or is not installed on this host.",
        "Source the scheduler's profile script or load its module. Jobs and cron do not read the login profile.",
        pattern=r"\b(q(?:sub|stat|del|mgr|conf|host|rsh)|pbsnodes|showq|checkjob|msub|"
        "condor_[a-z_]{1,12}): [Cc]ommand not found",
    ),
    Signature(
        "munge-failed",
        "authentication-failure",
        (
            *("munge.socket", "Rewound credential", "Replayed credential", "munge: Error", "Munge encode failed"),
            *("Munge decode failed", "MUNGE encode failed", "MUNGE decode failed"),
        ),
        "MUNGE could not make or check a credential.",
        "Check that munged runs on both hosts, with the same key, and that their clocks agree.",
        pattern="(?i)error|fail|unable|credential",
    ),
    Signature(
        "script-line-endings",
        "job-launch-failure",
        ("^M: bad interpreter", "script is written in DOS/Windows text format", "is a script with CRLF"),
        "The job's script has Windows line endings.",
        "Convert it with dos2unix, and submit it again.",
    ),
)
