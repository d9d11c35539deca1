"""`make bench`, or `python -m tests.benchmarks NAME...`. Every figure is a ratio to a baseline of the same run."""

import sys

from . import logs, plays, scale

GROUPS = {"logs": logs.rows, "judging": scale.judging, "server": scale.server, "plays": plays.rows}


def main():
    print("|Work|Measured|Baseline|Ratio|Limit|Also|Met|\n|---|---|---|---|---|---|---|", flush=True)
    met = True
    for name in sys.argv[1:] or GROUPS:
        for row in GROUPS[name]():
            print(row, flush=True)
            met &= row.met()
    sys.exit(not met)


main()
