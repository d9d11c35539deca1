"""How explain recognises and reads the text of OpenPBS."""

import re
from collections.abc import Iterator

from ....module_utils._openpbs import pbs_conf
from ....module_utils._openpbs.deletions import Deletions
from ..._model.scheduler import Document, Texts
from ..pbs.texts import JOB_ID, NAMES, STAMP


def _pbs_conf(source: str, text: str) -> Iterator[Document]:
    if len(re.findall(r"(?im)^[ \t]*(?:export +)?PBS_(?:SERVER|HOME|EXEC|START_\w+) *=", text)) >= 2:
        conf = pbs_conf.parse(text)
        # Only what looks like the whole file can lack something.
        missing = conf.missing() if len(conf.values) + len(conf.ignored) >= 6 else []
        yield Document(
            "pbs.conf",
            {"conf": {"ignored": conf.ignored, "missing": missing, "leaf_name": None}},
            is_configuration=True,
        )


TEXTS = Texts(
    formats={"OpenPBS log": rf"{STAMP};[0-9a-f]{{4}};(?:Server@|Comm@|pbs_sched;|pbs_mom;(?:TPP|Job|n/a|Req|Fil))"},
    words=r"(?i:openpbs|pbs ?pro)|Server@|pbs_comm|/opt/pbs|pbs\.conf|default_chunk|resv_enable|vnode|ntype = PBS"
    r"|pbs_license|dataservice|too many failed attempts|Can Never Run|;TPP;|pbs_python|by hook "
    r"|Cgroup(?:Config|Limit|Processing)Error|Not Running: PBS Error: ",
    routine="tpp_mbox_read|daemon_protect|Linux OOM killer|proc_get_btime|is_child_path",
    names=NAMES,
    own_names=("pbsdata",),
    job_id=JOB_ID,
    documents=(_pbs_conf,),
    log_readers=(lambda: Deletions(0),),
    poll_timeouts={
        "600000": "the server's first reply: it is frozen, or busy with a hook or a name lookup",
        "10800000": "a later reply from the server: it waits for a MoM, or looks this client up in DNS",
    },
)
