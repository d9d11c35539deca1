"""Entry point of every installed program."""

import os
import sys

from .host import Exit, Host

PRODUCTS = ("torque", "openpbs", "moab")


def load(target):
    """Import `package.module` or `package.module:function` of the stand-ins, only when it is needed."""
    name, _, function = target.partition(":")
    module = __import__(f"{__package__}.{name}", fromlist=["_"])
    return getattr(module, function) if function else module


def main(root, product, target):
    os.umask(0o022)
    arguments = sys.argv[1:]
    # The real programs pass bytes through, whatever the locale.
    encoding = sys.getfilesystemencoding()
    for stream in ("stdout", "stderr"):
        descriptor = getattr(sys, stream).fileno()
        setattr(sys, stream, open(descriptor, "w", encoding=encoding, errors="surrogateescape", closefd=False))  # noqa: SIM115
    try:
        if product is None:
            status = load(target)(root, arguments)
        else:
            host = Host(root, product)
            _record(host, arguments)
            status = load(target)(host, arguments)
    except Exit as error:
        sys.stderr.write(error.text)
        status = error.status
    sys.stdout.flush()
    sys.stderr.flush()
    # Skips the interpreter's teardown, which is slow with a large state.
    os._exit(status or 0)


def _record(host, arguments):
    folder, program = os.path.split(os.path.realpath(sys.argv[0]))
    if not folder.endswith("/sbin"):
        host.append(host.store + "/calls", " ".join([program] + [_quoted(word) for word in arguments]) + "\n")


def _quoted(word):
    if word and all(letter.isalnum() or letter in "@%+=:,./-_" for letter in word):
        return word
    return "'" + word.replace("'", "'\"'\"'").replace("\n", "\\n") + "'"
