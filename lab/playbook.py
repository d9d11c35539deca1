"""Running ansible-playbook against the lab, for tests."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import paths, podman


@dataclass(frozen=True)
class Run:
    rc: int
    stdout: str
    stderr: str
    report_dir: Path

    @property
    def report(self) -> Any:
        path = self.report_dir / "report.json"
        if not path.exists():
            raise AssertionError(f"the run exited {self.rc} and wrote no report:\n{self.stdout}{self.stderr}")
        return json.loads(path.read_text())


def run(inventory: str, folder: Path, playbook: str | Path, *arguments: str, timeout: float = 300) -> Run:
    """Run from the repository's root. The inventory's text and the report go into `folder`."""
    hosts, report_dir = folder / "inventory", folder / "report"
    hosts.write_text(inventory)
    variables = json.dumps({"scheduler_audit_report_dir": str(report_dir)})
    program = Path(sys.executable).with_name("ansible-playbook")
    environment = {**podman.environment(), "ANSIBLE_NOCOLOR": "1", "PWD": str(paths.ROOT)}
    # Molecule's settings would hide what a user sees with Ansible's defaults.
    for name in ("ANSIBLE_CONFIG", "ANSIBLE_FORCE_COLOR"):
        environment.pop(name, None)
    result = subprocess.run(
        [str(program), "-i", str(hosts), "-e", variables, str(playbook), *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        cwd=paths.ROOT,
        env=environment,
        timeout=timeout,
    )
    return Run(result.returncode, result.stdout, result.stderr, report_dir)
