"""Every rule. A rule may ask whether an earlier one failed, so causes stand before their symptoms."""

from . import (
    cluster,
    configuration,
    daemons,
    gridengine_speed,
    gridengine_storage,
    host,
    htcondor,
    jobs,
    names,
    nodes,
    openpbs,
    timeouts,
    torque_placement,
    torque_releases,
    traces,
)

RULES = (
    *names.RULES,
    *host.RULES,
    *cluster.RULES,
    *configuration.RULES,
    *daemons.RULES,
    *nodes.RULES,
    *timeouts.RULES,
    *torque_placement.RULES,
    *torque_releases.RULES,
    *gridengine_storage.RULES,
    *gridengine_speed.RULES,
    *htcondor.RULES,
    *openpbs.RULES,
    *jobs.RULES,
    *traces.RULES,
)
