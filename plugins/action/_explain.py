"""Judge files on the controller as the audit judges hosts."""

from ..plugin_utils._run.action import ControllerAction, Result


class ActionModule(ControllerAction):
    def act(self) -> Result:
        from ..plugin_utils._explain import inputs
        from ..plugin_utils._report import document

        options = self.options()
        collected = inputs.collect(
            options["scheduler_explain_paths"], options["scheduler_audit_report_dir"], options["started"]
        )
        return self.conclude(collected, document.build(collected, options))
