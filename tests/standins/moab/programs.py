"""moab, mdiag, mschedctl and showq."""

import os
import signal
import time

from .. import daemon, options
from ..host import Exit
from . import config


def log(host, level, origin, text, when=None):
    when = time.time() if when is None else when
    moment = time.localtime(when)
    stamp = time.strftime(f"%Y-%m-%dT%H:%M:%S.{int(when % 1 * 1000):03d}%z", moment)
    host.append(config.HOME + "/log/moab.log", f"{stamp} {host.pid('moab') or 29132} {level} {origin} {text}\n")


def load(host):
    """A running Moab keeps what it read here, whatever happens to the file."""
    host.state["managers"] = config.managers(host)
    log(host, "INFO", "MSys.c:MSysStartServer:0 0", f"Moab version {host.state['version']} started.")


def _answer_version(host, arguments, side):
    if "--version" in arguments:
        print(f"moab {side} version {host.state['version']}")
        raise Exit(0)


def _connect(host, arguments, administrator=True):
    _answer_version(host, arguments, "client")
    answer = host.await_answer("moab", 30)
    if answer != "up":
        reason = "connection refused" if answer == "down" else "client timed out after 30 seconds"
        raise Exit(1, f"ERROR:    cannot connect to Moab server at {host.name}:42559 ({reason})\n")
    if administrator and host.user != "root":
        raise Exit(1, f"ERROR:    user '{host.user}' is not authorized to run this command\n")


def moab(host, arguments):
    _answer_version(host, arguments, "server")

    def start():
        with host:
            load(host)

    daemon.run(host, "moab", config.HOME + "/.moab.pid", start, lambda number: number != signal.SIGHUP)


def mdiag(host, arguments):
    _connect(host, arguments)
    given, _ = options.parse("mdiag", arguments, "CRv", status=1)
    if "C" in given:
        return _check_config(host)
    if "R" not in given:
        raise Exit(1, "ERROR:    the stand-in knows only mdiag -C and mdiag -R\n")
    print("diagnosing resource managers\n")
    for name, attributes in host.state["managers"].items():
        print(f"RM[{name}]  State: Active  Type: {attributes.get('TYPE', 'PBS')}  ResourceType: COMPUTE")
        if "v" in given:
            timeout = config.seconds(attributes.get("TIMEOUT", str(config.DEFAULT_TIMEOUT)))
            print(f"  Timeout:            {timeout * 1000:.2f} ms")
        print()
    return 0


def _check_config(host):
    status = 0
    for number, text in config.statements(host.path(config.PATH)):
        if config.is_valid(text):
            print(f"INFO:  line #{number} is valid:  '{text}'")
        else:
            print(f"ERROR:  line #{number} is invalid:  '{text}'")
            status = 1
    return status


def mschedctl(host, arguments):
    _connect(host, arguments)
    given, _ = options.parse("mschedctl", arguments, "Rk", status=1)
    if "k" in given:
        os.kill(host.pid("moab"), daemon.QUIT)
        print("moab will be shutdown immediately")
    elif "R" in given:
        with host:
            load(host)
        print("moab will be recycled immediately")
    else:
        raise Exit(1, "ERROR:    the stand-in knows only mschedctl -R and mschedctl -k\n")


def showq(host, arguments):
    _connect(host, arguments, administrator=False)
    waiting = host.state["jobs"]
    print("active jobs------------------------\n\n0 active jobs\n\neligible jobs----------------------")
    print("JOBID              USERNAME      STATE PROCS     WCLIMIT\n")
    print("".join(f"{number:<18} alice          Idle     1     1:00:00\n" for number in range(waiting)))
    print(f"{waiting} eligible jobs\n\nTotal jobs:  {waiting}")
