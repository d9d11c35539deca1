"""Ways to make a sandbox sick."""

import sys
import time

from tests.integration.sandbox import ROOT

TORQUE = "/var/spool/torque"
SERVER_LOGS = f"{TORQUE}/server_logs"
SGE_COMMON = "/opt/sge/default/common"
CONDOR_CONFIG = "/etc/condor/condor_config"

_UNSERVED_MOUNT = """
import ctypes, os, signal, sys
options = b"fd=%d,rootmode=40000,user_id=0,group_id=0,allow_other" % os.open("/dev/fuse", os.O_RDWR)
assert ctypes.CDLL(None).mount(b"filer", os.fsencode(sys.argv[1]), b"fuse", 0, options) == 0
print("mounted", flush=True)
signal.pause()
"""
_FAILING_NAME_SERVER = """
import socket, sys
server = socket.socket(type=socket.SOCK_DGRAM)
server.bind(("127.0.0.2", 53))
print("listening", flush=True)
while True:
    query, client = server.recvfrom(4096)
    server.sendto(query[:2] + bytes([query[2] | 0x80, 0x80 | int(sys.argv[1])]) + query[4:], client)
"""


def hang_mount(host, folder):
    """A FUSE mount that nobody serves: whatever touches it waits, as on a dead NFS server."""
    host.run(["mkdir", "-p", folder])
    host.start([sys.executable, "-ISc", _UNSERVED_MOUNT, folder])


def name_servers(host, listed, silent=(), answering=(), hosts="127.0.0.1 localhost\n"):
    """Make the host use DNS. At a listed address that is neither silent nor answering, the port is closed."""
    server = ROOT / "lab" / "files" / "nameserver.py"
    if silent or answering:
        host.run([sys.executable, "-IS", server, "--silent", *silent, "--answering", *answering])
    host.write("/etc/resolv.conf", "".join(f"nameserver {address}\n" for address in listed))
    host.write("/etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files dns\n")
    host.write("/etc/hosts", hosts)


def failing_name_server(host, code):
    """The host's only name server answers every question with this error code."""
    host.start([sys.executable, "-ISc", _FAILING_NAME_SERVER, code])
    name_servers(host, ["127.0.0.2"])


def script(host, path, body, user="root"):
    host.write(path, f"#!/bin/sh\n{body}\n", 0o755, user)


def daemon(host, name, user="root", folder="/usr/sbin"):
    """A process of that name which does nothing. Returns its id."""
    host.run(["install", "-D", "/bin/sleep", f"{folder}/{name}"], user)
    return host.run(f"{folder}/{name} 600 > /dev/null 2>&1 & echo $!", user).stdout.strip()


def processes(host):
    """Names of the living processes, once those that were killed have had time to go."""
    time.sleep(0.3)
    lines = host.run("cat /proc/[0-9]*/stat 2> /dev/null || true").stdout.splitlines()
    return sorted(line.split()[1] for line in lines if line.rpartition(")")[2].split()[0] != "Z")


def disk_full_line(seconds_ago=0):
    stamp = time.strftime("%m/%d/%Y %H:%M:%S", time.gmtime(time.time() - seconds_ago))
    return f"{stamp};01;PBS_Server.7;Svr;PBS_Server;LOG_ERROR::No space left on device (28) in job_save\n"


def gridengine(host, qconf, master="head"):
    """An invented cell, whose qconf is the given shell script."""
    host.write(f"{SGE_COMMON}/act_qmaster", f"{master}\n")
    host.write(f"{SGE_COMMON}/bootstrap", "admin_user none\nspooling_method classic\nqmaster_spool_dir /var/spool/qm\n")
    host.write("/var/spool/qm/messages", "")
    for name in ("qconf", "qstat"):
        script(host, f"/opt/sge/bin/lx-amd64/{name}", f'[ "$1" != -help ] || exec echo SGE 8.1.9\n{qconf}')


def htcondor(host, config="", tool="echo head"):
    """An invented install, whose tools are the given shell script."""
    host.write(CONDOR_CONFIG, f"CONDOR_HOST = head\nLOG = /var/log/condor\n{config}\n")
    host.write("/var/log/condor/MasterLog", "")
    script(host, "/usr/bin/condor_version", "echo '$CondorVersion: 23.9.6 2024-08-08 $'")
    script(host, "/usr/bin/condor_config_val", tool)
