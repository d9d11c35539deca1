"""Torque."""

from ..._model.scheduler import Scheduler
from ..pbs import point_back, restarts
from ..pbs.cures import TorqueRemedies, cures_for
from ..pbs.job import TERMS
from .adapter import TorqueSection
from .rules import daemons, directives, nodes_file, output, placement, releases, startup, submitting, timeouts, wiring
from .texts import TEXTS

SCHEDULER = Scheduler(
    name="torque",
    product="Torque",
    family="pbs",
    inherits="pbs",
    adapter=TorqueSection,
    texts=TEXTS,
    jobs=TERMS,
    rules=(*timeouts.RULES, *placement.RULES, *releases.RULES),
    additions=(
        *daemons.ADDITIONS,
        *output.ADDITIONS,
        *directives.ADDITIONS,
        *startup.ADDITIONS,
        *submitting.ADDITIONS,
        *wiring.ADDITIONS,
        *nodes_file.ADDITIONS,
    ),
    causes=(
        *daemons.CAUSES,
        *timeouts.CAUSES,
        *placement.CAUSES,
        *output.CAUSES,
        *directives.CAUSES,
        *startup.CAUSES,
        *nodes_file.CAUSES,
    ),
    cures=(*cures_for("torque"), point_back.OF_TORQUE, restarts.NODE_ADDRESS_OF_TORQUE),
    remedies=TorqueRemedies(),
)
