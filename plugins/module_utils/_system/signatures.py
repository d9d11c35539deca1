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
        "Compare `ls /proc/PID/fd | wc -l` with /proc/PID/limits, and raise the daemon's limit or thin out "
        "its clients.",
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
        ("segfault at", "Segmentation fault", "code=dumped", "(core dumped)"),
        "A scheduler's program crashed.",
        "Keep the core file and the end of its log for the vendor, then start it again.",
        pattern=r"(pbs_\w+|sge_\w+|condor_\w+|moab|maui|trqauthd)",
    ),
    Signature(
        "name-unknown",
        "host-name-resolution",
        ("Name or service not known", "Temporary failure in name resolution"),
        "A host name could not be resolved.",
        "Run `getent ahosts NAME` on that host, and add the name to DNS or /etc/hosts.",
    ),
)
