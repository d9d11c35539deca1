"""Cures for a slip in the configuration, where only one thing can have been meant."""

import os
import re
from collections.abc import Iterable, Iterator

from ..._judge.finding import Finding, Fix
from ..._judge.rule import Case
from ..._model.section import Section
from ..._rules.cures import meant_by, names_in, section_of
from .knobs import correct_line, in_file, remove_line
from .pool import Pool, runs, settings_of
from .rules.pool import port_of
from .rules.stoppages import JOB_ATTRIBUTES

# Text in quotes, or a name that is not a function's.
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|\b[A-Za-z_]\w*\b(?!\s*[(.])')
_LANGUAGE = ("true", "false", "undefined", "error", "is", "isnt")


def _in_its_case(written: str, meant: str) -> str:
    """HTCondor ignores case, and a snapshot does not keep it. People read it."""
    start = len(os.path.commonprefix([written.lower(), meant]))
    end = len(os.path.commonprefix([written.lower()[start:][::-1], meant[start:][::-1]]))
    return written[:start] + meant[start : len(meant) - end] + written[len(written) - end :]


def _respell(
    condor: Section, knob: str, finding: Finding, meanable: Iterable[str], defined: Iterable[str] = ()
) -> Iterator[Fix | str]:
    """Only in the clause that the finding quotes."""
    text, names, known = settings_of(condor)[knob].text, set(meanable), {*defined, *_LANGUAGE}

    def corrected(word: re.Match[str]) -> str:
        is_suspect = word[0][0] != '"' and word[0].lower() not in known and word[0] in finding.cause
        meant = meant_by(word[0], names) if is_suspect else ""
        return _in_its_case(word[0], meant) if meant else word[0]

    new = _WORD.sub(corrected, text)
    if new != text:
        yield correct_line(condor, knob, new, "The expression then decides as it reads, and may still refuse jobs.")


def respell_start(case: Case, finding: Finding) -> Iterator[Fix | str]:
    schedd = section_of(case, finding)
    pool = Pool.of(case.cluster, schedd)
    of_jobs = [name for job in schedd.jobs() for name in job.details.get("ad") or ()]
    for name in names_in(finding):
        node = case.cluster.node(pool.server, name)
        if node and "START" in settings_of(node):
            # A user chooses a job's own attributes, so they are never what was meant.
            yield from _respell(node, "START", finding, [*pool.matchmaking["attributes"], *JOB_ATTRIBUTES], of_jobs)


def respell_requirement(case: Case, finding: Finding) -> Iterator[Fix | str]:
    knob = finding.kind.partition("/")[2]
    if knob.startswith("SUBMIT_REQUIREMENT_"):
        yield from _respell(section_of(case, finding), knob, finding, JOB_ATTRIBUTES)


def add_equals_sign(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """The file's own text gives the knob and its value. The log only says that a daemon has died of the line."""
    condor = section_of(case, finding)
    fatal = [line for line in condor.need("config")["ignored"] if line.get("fatal")]
    if len(fatal) == 1 and "means" in fatal[0]:
        knob, value = fatal[0]["means"]
        cost = "The setting has never been in force, and then is."
        yield in_file(condor, fatal[0]["source"], knob, old="a line without =", new=value, cost=cost)
    elif fatal:
        yield "only one line that lacks the = before a number, true or false is corrected"


def _only_collector(case: Case, condor: Section) -> Section | str:
    servers = case.cluster.sections("htcondor", "server")
    if len(condor.servers) != 1 or len(servers) != 1 or case.cluster.missed:
        return "there may be more than one central manager"
    if not servers[0].get("server") or not runs(servers[0], "condor_collector"):
        return f"the collector on {servers[0].host.name} does not answer"
    return servers[0]


def point_back(case: Case, finding: Finding) -> Iterator[Fix | str]:
    """A collector forgets a host that stops reporting, so the host's own files must show which pool it was in."""
    condor, written = section_of(case, finding), names_in(finding)[0]
    server, line = _only_collector(case, condor), condor.need("policy").get("CONDOR_HOST", {})
    if isinstance(server, str):
        yield server
    elif case.cluster.left_out(written, case.host):
        yield f"{written} is in the inventory, so it may be a new central manager"
    elif line.get("text") != written or line.get("earlier") not in server.servers:
        yield f"no earlier file shows that this host belongs to the pool of {server.host.name}"
    else:
        yield remove_line(condor, "CONDOR_HOST", f"It is wrong if {written} is a new host that DNS does not have yet.")


def correct_port(case: Case, finding: Finding) -> Iterator[Fix | str]:
    condor = section_of(case, finding)
    server = _only_collector(case, condor)
    written = re.fullmatch(r"([\w.-]+):\d+", condor.need("knobs")["COLLECTOR_HOST"])
    if isinstance(server, str):
        yield server
    elif len(re.findall(r"COLLECTOR", server.need("knobs")["DAEMON_LIST"].upper())) > 1:
        yield f"{server.host.name} has several collectors, and the one on that port may be down"
    elif written and "COLLECTOR_HOST" in settings_of(condor):
        cost = "It is wrong if the collector is about to move to that port."
        yield correct_line(condor, "COLLECTOR_HOST", f"{written[1]}:{port_of(server)}", cost)
