#!/usr/bin/python
# GNU General Public License v3.0 or later (see LICENSE)

DOCUMENTATION = r"""
module: sge_schedule_file
short_description: Link Grid Engine's common/schedule to a local disk, or back
version_added: 0.1.0
author: The hpcops.triage maintainers
description:
  - Works while the scheduler writes, loses no line, and needs no restart. Run it on the master.
  - Linking keeps the lines so far in C(common/schedule.before-link). Going back joins them and the target's lines
    into C(common/schedule), and removes the target. A line written at that very moment may be out of order.
  - Shadow masters need the target's folder too. The module names them, and creates it when run there afterwards.
extends_documentation_fragment:
  - hpcops.triage.common
  - hpcops.triage.common.change
options:
  target:
    description:
      - The file to link to, needed for O(state=linked). It must be on a local disk.
      - The file and its folder are created for the admin user if they do not exist. A file that holds something
        other than a schedule is refused.
    type: path
  state:
    description: Whether C(common/schedule) is a link, or a file of its own.
    type: str
    choices: [linked, file]
    default: linked
"""

EXAMPLES = r"""
- name: Stop the scheduler from waiting for NFS
  hpcops.triage.sge_schedule_file:
    target: /var/spool/gridengine-schedule/default/schedule

- name: Make it a plain file again
  hpcops.triage.sge_schedule_file:
    state: file
"""

RETURN = r"""
before:
  description: C(link) is where C(common/schedule) pointed, or V(null) if it was no link.
  returned: success
  type: dict
  sample: {link: null}
after:
  description: The same afterwards, as read back. In check mode, as planned.
  returned: success
  type: dict
  sample: {link: /var/spool/gridengine-schedule/default/schedule}
commands:
  description: The commands that were run, or in check mode would be.
  returned: success
  type: list
  elements: str
  sample: [ln -sfn /var/spool/schedule /opt/sge/default/common/schedule]
restart_required:
  description: Always V(false).
  returned: success
  type: bool
notes:
  description: Costs, and what is left to do. Each is also shown as a warning.
  returned: success
  type: list
  elements: str
"""

from ..module_utils._changes import entry
from ..module_utils._gridengine.schedule_change import ScheduleChange

ARGUMENTS = {
    **entry.PATHS_ARGUMENT,
    **entry.COMMON_ARGUMENTS,
    "target": {"type": "path"},
    "state": {"type": "str", "choices": ["linked", "file"], "default": "linked"},
}


def main() -> None:
    entry.run(ScheduleChange, ARGUMENTS, required_if=[("state", "linked", ("target",))])


if __name__ == "__main__":
    main()
