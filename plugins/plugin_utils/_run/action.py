"""What the collection's own action plugins share. They are the roles' internals, and not for use in playbooks.

Ansible loads an action plugin before a missing dependency can be named, so what needs one is imported when it runs.
"""

import time
from typing import Any

from ansible.errors import AnsibleConnectionFailure
from ansible.plugins.action import ActionBase
from ansible.utils.display import Display

from ...module_utils._core.errors import TriageError
from .workspace import Workspace, as_text

Result = dict[str, Any]

_PER_HOST = ("paths", "log_since", "timeout")


class Action(ActionBase):
    def run(self, tmp: str | None = None, task_vars: dict[str, Any] | None = None) -> Result:
        super().run(tmp, task_vars)
        self.variables = task_vars or {}
        try:
            return {"changed": False} | self.act()
        except TriageError as error:
            return {"failed": True, "msg": str(error)}
        finally:
            if self._requires_connection:
                self._remove_tmp_path(self._connection._shell.tmpdir)  # type: ignore[no-untyped-call]

    def act(self) -> Result:
        raise NotImplementedError

    @property
    def workspace(self) -> Workspace:
        return Workspace(self._task.args["workspace"])

    @property
    def host(self) -> str:
        return str(self.variables["inventory_hostname"])

    def resolve(self, value: Any) -> Any:
        return self._templar.template(value)

    @staticmethod
    def ending(failure: str | None) -> Result:
        return {"failed": True, "msg": failure} if failure else {}

    def options(self) -> dict[str, Any]:
        return dict(self.workspace.get("options"))

    def judge(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The snapshots so far, and their report."""
        from .._report import document

        collected = self.workspace.collected(map(str, self.variables["ansible_play_hosts_all"]))
        # A generator, because reading every host's variables is slow and seldom needed.
        unaudited = (
            (str(name), str(self.variables["hostvars"][name].get("ansible_host", name)))
            for name in self.variables["groups"]["all"]
            if name not in collected["snapshots"]
        )
        return collected, document.build(collected, self.options() | {"unaudited": unaudited})


class ControllerAction(Action):
    """Runs once, and needs no host: so it survives a dead first host, --limit, --check and --become."""

    _requires_connection = False

    def show(self, text: str) -> None:
        Display().display(text)

    def conclude(self, collected: dict[str, Any], report: dict[str, Any]) -> Result:
        from .._report import document, publish

        self.show(publish.publish(report, collected, self.options()))
        failure = document.failure(report, self.options()["scheduler_audit_fail_on"])
        return self.ending(" ".join(self.disagreements()) or failure)

    def disagreements(self) -> list[str]:
        """A run has one policy. A host with another must not be judged or changed in silence."""
        from .._judge.words import fold
        from .._report.terminal import shortened

        hosts: dict[str, list[str]] = {}
        for host in map(str, self.variables["ansible_play_hosts_all"]):
            for variable in self.workspace.get("disagrees", host) or ():
                hosts.setdefault(variable, []).append(host)
        return [
            f"{variable} must be the same for all hosts, and on {shortened(fold(names))} it is not what "
            f"{self.options()['read_from']} has. Set it in group_vars/all, or keep the hosts apart with --limit."
            for variable, names in hosts.items()
        ]


class HostAction(Action):
    def call(self, module: str, args: dict[str, Any]) -> Result:
        try:
            return dict(self._execute_module(module_name=module, module_args=args, task_vars=self.variables))
        except AnsibleConnectionFailure as error:
            return {"unreachable": True, "msg": str(error)}
        except Exception as error:  # connection plugins differ in what they raise when become fails
            return {"failed": True, "msg": str(error)}

    def setting(self, variable: str) -> Any:
        """This host's own value, which may differ from the one that was validated."""
        value = self.resolve(self.variables.get(variable))
        return value or self.workspace.get("for hosts")["defaults"][variable]

    def collect(self) -> Result:
        """Store this host's snapshot, or why there is none. Returns what Ansible should show."""
        run_wide = self.workspace.get("for hosts")["run_wide"]
        differing = [
            name for name, value in run_wide.items() if as_text(self.resolve(self.variables.get(name))) != value
        ]
        if differing:
            self.workspace.put(differing, "disagrees", self.host)
        args = {name: self.setting(f"scheduler_audit_{name}") for name in _PER_HOST}
        result, asked = self._snapshot(args)
        snapshot = result.pop("snapshot", None)
        if snapshot:
            snapshot["clock_offset"] = [round(snapshot["collected"] - moment, 2) for moment in (time.time(), asked)]
            self.workspace.put({"snapshot": snapshot}, "host", self.host)
        else:
            self.workspace.put(
                {"status": "unreachable" if result.get("unreachable") else "failed", "reason": reason_of(result)},
                "host",
                self.host,
            )
        return {key: value for key, value in result.items() if key not in ("invocation", "diff")}

    def _snapshot(self, args: dict[str, Any]) -> tuple[Result, float]:
        asked = time.time()
        result = self.call("hpcops.triage.scheduler_info", args)
        if self._connection.become and _become_timed_out(result):
            # Sudo looks up the host's name, so dead DNS would hide the very host that it afflicts.
            become = self._connection.become
            self._connection.set_become_plugin(None)  # type: ignore[arg-type]
            result, asked = self._snapshot(args)
            self._connection.set_become_plugin(become)
            result.get("snapshot", {})["become_timed_out"] = True
        return result, asked


def reason_of(result: Result) -> str:
    output = f"{result.get('module_stderr') or ''} {result.get('module_stdout') or ''}"
    if result.get("rc") == 127 or "interpreter" in str(result.get("msg")):
        return (
            "Python 3.6 or later was not found; install it, or set ansible_python_interpreter. "
            f"{' '.join(output.split())[:200]}"
        )
    return " ".join(f"{result.get('msg', 'No result.')} {output[-300:]}".split())[:600]


def _become_timed_out(result: Result) -> bool:
    message = str(result.get("msg", "")).lower()
    return ("timed out" in message or "timeout" in message) and ("become" in message or "privilege" in message)
