"""What Torque and OpenPBS share, having one ancestor. Pasted text does not always show which it is from."""

from ..._model.scheduler import Scheduler
from .adapter import PbsSection
from .job import TERMS
from .rules import entrance, kills, loops, mom, odd_node, scheduling, site_limits, started, turned_away, user_profiles
from .texts import TEXTS

SCHEDULER = Scheduler(
    name="pbs",
    product="Torque or OpenPBS",
    family="pbs",
    stands_for=("torque", "openpbs"),
    adapter=PbsSection,
    texts=TEXTS,
    jobs=TERMS,
    additions=(
        *scheduling.ADDITIONS,
        *entrance.ADDITIONS,
        *mom.ADDITIONS,
        *site_limits.ADDITIONS,
        *kills.ADDITIONS,
        *user_profiles.ADDITIONS,
        *loops.ADDITIONS,
        *odd_node.ADDITIONS,
        *turned_away.ADDITIONS,
        *started.ADDITIONS,
    ),
    causes=(*entrance.CAUSES, *mom.CAUSES, *site_limits.CAUSES, *turned_away.CAUSES),
)
