"""A fix, as an Ansible task to paste."""

import json
import re
from typing import Any

import yaml

from .outline import Data

_TEMPLATE = re.compile(r"\{[{%#]|#jinja2")
_WIDTH = 100


class _Hosts(list[str]):
    """Written as a paragraph, since there may be thousands."""


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        if _TEMPLATE.search(data):
            return self.represent_scalar("!unsafe", data, '"')
        # Only double quotes have escapes. Ansible's own parser is YAML 1.1, as this one is.
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if data.isprintable() else '"')

    def represent_hosts(self, data: _Hosts) -> yaml.SequenceNode:
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(_Hosts, _Dumper.represent_hosts)


def as_task(rule: str, fix: Data, hosts: list[str]) -> str:
    """Whatever play it lands in, it runs on these hosts only. Their names are data, and no part of the condition."""
    task = {
        "name": f"Fix {rule} ({fix['name']})",
        fix["module"]: _plain(fix["args"]),
        "become": True,
        "when": "inventory_hostname in fix_hosts",
        "vars": {"fix_hosts": _Hosts(_plain(hosts))},
    }
    return yaml.dump([task], Dumper=_Dumper, sort_keys=False, width=_WIDTH).rstrip("\n")


def _plain(value: Any) -> Any:
    """Without Ansible's own string types, which PyYAML refuses, and shared objects, which it would make aliases of."""
    return json.loads(json.dumps(value))
