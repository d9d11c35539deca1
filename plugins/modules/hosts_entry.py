#!/usr/bin/python
# GNU General Public License v3.0 or later (see LICENSE)

DOCUMENTATION = r"""
module: hosts_entry
short_description: Give names an address in /etc/hosts, or remove them
version_added: 0.1.0
author: The hpcops.triage maintainers
description:
  - Takes the names off other addresses of the same family, and off loopback. Their neighbours and comments stay.
  - Never changes C(localhost). Works where the file is a bind mount, as in a container.
extends_documentation_fragment:
  - hpcops.triage.common.change
options:
  path:
    description: The hosts file.
    type: path
    default: /etc/hosts
  address:
    description: An IPv4 or IPv6 address. With O(state=absent) it limits the removal to that address.
    type: str
  names:
    description: The names. The first is the canonical one, and goes first on the line.
    type: list
    elements: str
    required: true
  state:
    description: Whether the names are to be in the file.
    type: str
    choices: [present, absent]
    default: present
"""

EXAMPLES = r"""
- name: Resolve this host's name without DNS
  hpcops.triage.hosts_entry:
    address: 192.0.2.10
    names: [submit01.example.org, submit01]

- name: Forget a node that has gone
  hpcops.triage.hosts_entry:
    names: [node028.example.org, node028]
    state: absent
"""

RETURN = r"""
before:
  description: For each name, the address and first name of each line that had it; V(null) where none did.
  returned: success
  type: dict
  sample: {submit01: 127.0.1.1 submit01}
after:
  description: The same afterwards, as read back. In check mode, as planned.
  returned: success
  type: dict
  sample: {submit01: 192.0.2.10 submit01.example.org}
commands:
  description: The commands that were run, or in check mode would be.
  returned: success
  type: list
  elements: str
  sample: []
restart_required:
  description: Always V(false). A daemon that has already looked up a name keeps its answer, though.
  returned: success
  type: bool
notes:
  description: Costs, and what is left to do. Each is also shown as a warning.
  returned: success
  type: list
  elements: str
"""

from ..module_utils._changes import entry
from ..module_utils._system.hosts_change import HostsChange

ARGUMENTS = {
    **entry.COMMON_ARGUMENTS,
    "path": {"type": "path", "default": "/etc/hosts"},
    "address": {"type": "str"},
    "names": {"type": "list", "elements": "str", "required": True},
    "state": {"type": "str", "choices": ["present", "absent"], "default": "present"},
}


def main() -> None:
    entry.run(HostsChange, ARGUMENTS, required_if=[("state", "present", ("address",))])


if __name__ == "__main__":
    main()
