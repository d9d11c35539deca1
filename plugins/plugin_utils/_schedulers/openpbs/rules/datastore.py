"""Why the server of OpenPBS cannot use its PostgreSQL."""

from collections.abc import Iterator
from typing import Any

from ...._judge.causes import Edge
from ...._judge.finding import CRITICAL, INFERRED, REPRODUCED, Finding
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.known_messages import filled
from ...._model.records import Evidence, evidence
from ...._model.section import Section
from ...._model.words import some
from .startup import port_taken

# For each problem: what is wrong, and what to do.
_FLAWS = {
    "empty": ("{path} holds no database.", "Mount its file system, or restore it."),
    "missing": ("{path} does not exist.", "Restore it from a backup."),
    "no-login": (
        "The server starts PostgreSQL with su as {account}, whose shell is {path}.",
        "Run `usermod -s /bin/bash {account}`.",
    ),
    "owner": (
        "{path} {facts}. PostgreSQL starts only if its files belong to {account}, in a folder with mode 0700.",
        "Run `chown -R {account} {folder}` and `chmod 700 {folder}`.",
    ),
    "damaged": ("{path} is empty or damaged.", "Restore it from a backup."),
    "release": (
        "{path} {facts}. PostgreSQL opens only a database of its own major release.",
        "Copy {folder} to a safe place. Install the release that wrote it, or convert it with pg_upgrade.",
    ),
    "empty-lock": ("{path} is empty, as after a crash.", "Check that no postgres runs, and remove that file."),
}
# An error from long before the server's last line is another client's.
_RECENT_SECONDS = 60


def _finding(kind: str, title: str, cause: str, advice: str, seen: Evidence, certainty: str = REPRODUCED) -> Finding:
    return Finding(
        kind=kind,
        severity=CRITICAL,
        title=title,
        cause=cause,
        advice=advice,
        evidence=[seen],
        certainty=certainty,
        scheduler="openpbs",
    )


def _out_of_service(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs", "server")
    store = pbs.get("datastore", {})
    if store.get("running") is False and "pbs_server" in pbs.data["daemons"]:
        yield _finding(
            "not-running",
            "The OpenPBS datastore is not running",
            "pbs_server runs without its PostgreSQL. It waits for it, or will exit when it next saves a job.",
            "Read the newest log in the datastore folder for the reason. Then restart pbs_server.",
            evidence(f"{pbs.data['home']}/datastore/postmaster.pid", "no such process"),
        )
    if pid := store.get("stopped_pid"):
        yield _finding(
            "frozen",
            "The OpenPBS datastore is frozen",
            "PostgreSQL has been stopped by a signal, and pbs_server hangs when it next needs it.",
            f"Find out who stopped it. Then run `kill -CONT {pid} $(pgrep -P {pid})`.",
            evidence(f"/proc/{pid}/status", "postgres is stopped (state T)"),
        )


def _reasons(pbs: Section, store: dict[str, Any]) -> Iterator[Finding]:
    """The most certain first."""
    folder, then = f"{pbs.data['home']}/datastore", "Then start pbs_server."
    kind, title = "startup/datastore", "OpenPBS: the server cannot use its datastore"
    if flaw := store.get("flaw"):
        values = flaw | {"folder": folder, "account": store["account"]}
        cause, advice = (filled(text, values) for text in _FLAWS[flaw["problem"]])
        yield _finding(kind, title, cause, f"{advice} {then}", evidence(flaw["path"], flaw["facts"] or flaw["problem"]))
    if store.get("port"):
        yield port_taken(pbs, "The datastore", store["port"])
    last_tried = pbs.data["expected"].get("pbs_server", 0)
    error = store.get("last_error")
    if error and error["at"] > last_tried - _RECENT_SECONDS:
        cause = f'The server does not answer, and the log of PostgreSQL ends with: "{error["text"]}".'
        advice = f"Check pg_hba.conf in {folder}, and server_priv/db_password. {then}" if store["running"] else then
        yield _finding(
            kind, title, cause, f"Correct that. {advice}", evidence(error["source"], error["text"]), INFERRED
        )
    # Who stops the server to edit these has not yet failed to start it.
    if edited := [name for name, changed in store.get("edited", {}).items() if changed < last_tried]:
        cause = (
            f"PostgreSQL has not started since {some(edited)} in {folder} was edited, although the server has tried."
        )
        advice = f"Undo that edit. Run as {store['account']}, `postgres -D {folder} -C port` shows a bad line. {then}"
        yield _finding(kind, title, cause, advice, evidence(f"{folder}/{edited[0]}", "edited"), INFERRED)


def _unusable(case: Case) -> Iterator[Finding]:
    pbs = case.host.section("openpbs", "server")
    store = pbs.get("datastore")
    if store and not (store["running"] and pbs.status("server") in ("ok", "timeout")):
        yield from list(_reasons(pbs, store))[:1]
    raise NotApplicable


ADDITIONS = (
    Addition(rule="datastore-failure", checks=(_out_of_service,)),
    Addition(rule="config-invalid", checks=(_unusable,)),
)
CAUSES = (
    Edge(effect="datastore-failure:not-running", causes=("config-invalid:startup/datastore",)),
    Edge(effect="server-not-responding", causes=("datastore-failure:frozen",)),
    Edge(effect="config-invalid:startup/datastore", causes=("job-needs-unmet:daemon", "spool-disk-full:full")),
)
