"""Nodes that are in server_priv/nodes, and not in the running server."""

from collections.abc import Iterator

from ...._judge.causes import Edge, Scope
from ...._judge.finding import NODE, REPRODUCED, WARNING, Finding, about
from ...._judge.rule import Addition, Case
from ...._model.answers import NotApplicable
from ...._model.records import evidence
from ...._model.words import counted, fold
from ...pbs.adapter import is_true

_SHOWN = 4
_KIND = "nodes-file"


def _not_loaded(case: Case) -> Iterator[Finding]:
    torque = case.host.section("torque", "server")
    found, servers = torque.get("nodes_file", {}), torque.data.get("daemons", {}).get("pbs_server")
    # With that setting, a node that was deleted with qmgr stays in the file.
    if not (found.get("count") and servers) or is_true(torque.get("server", {}).get("dont_write_nodes_file")):
        raise NotApplicable
    first, names = found["lines"][0], [one["node"] for one in found["lines"]]
    if found["changed"] > case.host.now - servers[0]["age"]:
        why = f"The file was changed at {case.host.clock(found['changed'])}, and the server reads it only as it starts."
        advice = "Restart pbs_server."
    else:
        why = f'The server has not taken line {first["line"]}: "{first["text"]}".'
        advice = "Correct that line, and restart pbs_server. Write np=4 without spaces. The name must resolve here."
    yield Finding(
        kind=_KIND,
        subject=about(NODE, names),
        severity=WARNING,
        title="Torque: the server lacks nodes that are in its nodes file",
        cause=f"server_priv/nodes has {counted(found['count'], 'node')} that the server lacks: {fold(names)}. {why}",
        advice=f"{advice} Until then, change no node with qmgr: the server would write the file anew without them.",
        evidence=[
            evidence(f"{torque.data['home']}/server_priv/nodes", one["text"], one["line"])
            for one in found["lines"][:_SHOWN]
        ],
        certainty=REPRODUCED,
        scheduler=torque.name,
    )


ADDITIONS = (Addition(rule="config-invalid", checks=(_not_loaded,)),)
CAUSES = (
    Edge(effect="node-down:unlisted", causes=(f"config-invalid:{_KIND}",), scope=Scope.SUBJECT),
    Edge(effect="nothing-can-run:no-nodes", causes=(f"config-invalid:{_KIND}",)),
)
