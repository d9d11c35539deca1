#!/usr/bin/python
# GNU General Public License v3.0 or later (see LICENSE)

DOCUMENTATION = r"""
module: moab_config
short_description: Set a parameter in moab.cfg or maui.cfg
version_added: 0.1.0
author: The hpcops.triage maintainers
description:
  - Edits the occurrence that takes effect, in the file or in one that it includes, and no other byte.
  - Where Moab runs, C(mdiag -C) checks the result, and a change that it rejects is put back.
  - The grammar is that of Maui's parser. What concerns Moab follows its manual, and has not been tried on a real one.
extends_documentation_fragment:
  - hpcops.triage.common
  - hpcops.triage.common.change
options:
  path:
    description: The main file. By default, the installed one. C(moab-private.cfg) is never read.
    type: path
  parameter:
    description: The parameter, such as V(RMCFG) or V(RMPOLLINTERVAL).
    type: str
    required: true
  index:
    description: What stands in its brackets. For V(RMCFG) the default is the file's only Torque manager.
    type: str
  attributes:
    description: For a parameter of the form C(NAMECFG[INDEX] KEY=VALUE), the keys to set. V(null) removes one.
    type: dict
  value:
    description: For a plain parameter, its value. V(null) removes it.
    type: raw
  restart:
    description: Restart the scheduler after a change, or if it still runs with another C(RMCFG) C(TIMEOUT).
    type: bool
    default: false
  restart_command:
    description: How to restart it, as a list of words. Moab's default is C(mschedctl -R); Maui has none.
    type: list
    elements: str
"""

EXAMPLES = r"""
- name: Let Moab wait five minutes for Torque
  hpcops.triage.moab_config:
    parameter: RMCFG
    attributes:
      TIMEOUT: 300

- name: Poll every 30 to 60 seconds, starting now
  hpcops.triage.moab_config:
    parameter: RMPOLLINTERVAL
    value: [30, 60]
    restart: true
"""

RETURN = r"""
before:
  description: Each named attribute, or the parameter, as it took effect; V(null) where it was absent.
  returned: success
  type: dict
  sample: {TIMEOUT: null}
after:
  description: The same afterwards, as read back. In check mode, as planned.
  returned: success
  type: dict
  sample: {TIMEOUT: "300"}
commands:
  description: The commands that were run, or in check mode would be.
  returned: success
  type: list
  elements: str
  sample: [mdiag -C]
restart_required:
  description: Whether the file changed and the scheduler was not restarted.
  returned: success
  type: bool
notes:
  description: Costs, and what is left to do. Each is also shown as a warning.
  returned: success
  type: list
  elements: str
"""

from ..module_utils._changes import entry
from ..module_utils._moab.config_change import ConfigChange

ARGUMENTS = {
    **entry.PATHS_ARGUMENT,
    **entry.COMMON_ARGUMENTS,
    "path": {"type": "path"},
    "parameter": {"type": "str", "required": True},
    "index": {"type": "str"},
    "attributes": {"type": "dict"},
    "value": {"type": "raw"},
    "restart": {"type": "bool", "default": False},
    "restart_command": {"type": "list", "elements": "str"},
}


def main() -> None:
    entry.run(
        ConfigChange, ARGUMENTS, required_one_of=[("attributes", "value")], mutually_exclusive=[("attributes", "value")]
    )


if __name__ == "__main__":
    main()
