"""Check everything that can be checked before a host is touched."""

from ..plugin_utils._run import options as role_options
from ..plugin_utils._run.action import ControllerAction, Result
from ..plugin_utils._run.workspace import Workspace


class ActionModule(ControllerAction):
    def act(self) -> Result:
        role_options.require_dependencies()
        from ..plugin_utils._judge.policy import Policy
        from ..plugin_utils._remedy import selection
        from ..plugin_utils._report import baseline
        from ..plugin_utils._rules.catalogue import RULES

        role = self._task.args["role"]
        if role != "scheduler_explain":
            role_options.require_one_batch(str(self._task.get_play().strategy), self.variables)
        options = role_options.read(role, self.variables, self.resolve)
        policy = Policy(options, RULES)
        if role == "scheduler_remediate":
            selection.check_options(options, policy)
            selection.check_waivers(policy, self.variables["groups"]["all"])
        if options["scheduler_audit_baseline"] and role != "scheduler_rollback":
            options["baseline"] = baseline.load(options["scheduler_audit_baseline"])
        if role != "scheduler_rollback":
            role_options.make_report_folder(options["scheduler_audit_report_dir"])
        workspace = Workspace.create()
        workspace.put(options, "options")
        # Apart, because every host's task reads it, and the options can hold a large baseline.
        workspace.put({key: options[key] for key in ("defaults", "run_wide")}, "for hosts")
        return {"workspace": str(workspace.path)}
