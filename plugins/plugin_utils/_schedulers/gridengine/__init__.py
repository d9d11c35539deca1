"""Grid Engine."""

from ..._model.scheduler import Scheduler
from .adapter import GridEngineSection
from .cures import CURES, GridEngineRemedies
from .job import TERMS
from .rules import admission, launch, limits, refusals, setup, site_programs, slips, speed, starts, storage
from .texts import TEXTS

SCHEDULER = Scheduler(
    name="gridengine",
    product="Grid Engine",
    mistaken_for="pbs",
    adapter=GridEngineSection,
    texts=TEXTS,
    jobs=TERMS,
    rules=(*storage.RULES, *speed.RULES),
    additions=(
        *setup.ADDITIONS,
        *admission.ADDITIONS,
        *launch.ADDITIONS,
        *limits.ADDITIONS,
        *refusals.ADDITIONS,
        *starts.ADDITIONS,
        *slips.ADDITIONS,
        *site_programs.ADDITIONS,
    ),
    causes=(
        *speed.CAUSES,
        *admission.CAUSES,
        *launch.CAUSES,
        *setup.CAUSES,
        *limits.CAUSES,
        *refusals.CAUSES,
        *starts.CAUSES,
        *slips.CAUSES,
        *site_programs.CAUSES,
    ),
    cures=CURES,
    remedies=GridEngineRemedies(),
)
