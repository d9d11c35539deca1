"""One stand-in's installation: its files, its state, its caller and its daemons.

A replay starts hundreds of clients, and importing `json` or `re` would double the cost of each.
So the state is marshalled, and code on the clients' path does without regular expressions.
"""

import fcntl
import marshal
import os
import time


class Exit(Exception):
    """Ends the program with this status and this text on stderr."""

    def __init__(self, status, text=""):
        super().__init__(text)
        self.status = status
        self.text = text


class Host:
    """Read `state` freely; change it inside `with host:`, which locks and then saves."""

    def __init__(self, root, product):
        self.root = root
        self.product = product
        self.store = self.path("var/lib/standins", product)
        self._state = None
        self._lock = None

    def path(self, *parts):
        return os.path.join(self.root, *parts)

    @property
    def state(self):
        if self._state is None:
            with open(self.store + "/state", "rb") as stream:
                self._state = marshal.loads(stream.read())
        return self._state

    def __enter__(self):
        self._lock = os.open(self.store, os.O_RDONLY)
        fcntl.flock(self._lock, fcntl.LOCK_EX)
        self._state = None
        return self

    def __exit__(self, kind, *_):
        try:
            # A refused request can still have changed something, as on the real servers.
            if kind is None or issubclass(kind, Exit):
                self.save(self.state)
        finally:
            os.close(self._lock)

    def save(self, state):
        self._state = state
        self.write(self.store + "/state", marshal.dumps(state, 2))

    @property
    def name(self):
        return self.state["name"]

    @property
    def user(self):
        """Whoever installed counts as root, so that the tests need no privilege."""
        if os.getuid() in (0, os.stat(self.store).st_uid):
            return os.environ.get("STANDIN_USER", "root")
        import pwd

        try:
            return pwd.getpwuid(os.getuid()).pw_name
        except KeyError:
            return str(os.getuid())

    @property
    def caller(self):
        return f"{self.user}@{self.name}"

    def has(self, role):
        return self.state["role"] in (role, "both")

    def mkdir(self, path, mode=0o755):
        os.makedirs(self.path(path), exist_ok=True)
        os.chmod(self.path(path), mode)

    def write(self, path, content, mode=0o644):
        """Replace a file atomically. A client does the server's writing, which an ordinary user's cannot."""
        folder, name = os.path.split(self.path(path))
        if not os.access(folder, os.W_OK) and os.getuid():
            return
        temporary = f"{folder}/.{name}.{os.getpid()}"
        with open(temporary, "wb") as stream:
            stream.write(os.fsencode(content))
            os.fchmod(stream.fileno(), mode)
        os.replace(temporary, self.path(path))

    def append(self, path, text):
        try:
            with open(self.path(path), "ab") as stream:
                stream.write(os.fsencode(text))
        except PermissionError:
            pass

    def daily_log(self, folder, lines, when=None, milliseconds=False):
        when = time.time() if when is None else when
        moment = time.localtime(when)
        stamp = time.strftime("%m/%d/%Y %H:%M:%S", moment)
        if milliseconds:
            stamp += f".{int(when % 1 * 1000):03d}"
        self.append(folder + time.strftime("/%Y%m%d", moment), "".join(f"{stamp};{line}\n" for line in lines))

    def register(self, daemon):
        """Clients find a daemon through this file, since the real lock files are root's alone."""
        self.write(f"{self.store}/{daemon}.pid", f"{os.getpid()} {_stat(os.getpid())[19]}")

    def pid(self, daemon):
        return self._process(daemon)[0]

    def await_answer(self, daemon, patience):
        """Block while the daemon is stopped by a signal. Returns "up", "down" or "frozen"."""
        deadline = time.monotonic() + patience
        while True:
            pid, letter = self._process(daemon)
            if letter not in ("T", "t"):
                return "up" if pid else "down"
            if time.monotonic() >= deadline:
                return "frozen"
            time.sleep(0.05)

    def _process(self, daemon):
        try:
            with open(f"{self.store}/{daemon}.pid") as stream:
                pid, started = stream.read().split()
            fields = _stat(pid)
        except OSError:
            return None, None
        # The start time exposes a reused pid, and a container without an init keeps zombies.
        if fields[19] != started or fields[0] in "ZX":
            return None, None
        return int(pid), fields[0]


def _stat(pid):
    with open(f"/proc/{pid}/stat") as stream:
        return stream.read().rpartition(")")[2].split()
