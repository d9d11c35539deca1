"""Judge the snapshots, write the report and print its summary."""

from ..plugin_utils._run.action import ControllerAction, Result


class ActionModule(ControllerAction):
    def act(self) -> Result:
        # Ansible loads every action plugin first, before a missing dependency can be named.
        from ..plugin_utils._report import document, publish

        options = self.workspace.get("options") | {"inventory": self.inventory()}
        collected = self.workspace.collected(self.play_hosts())
        report = document.build(collected, options)
        self.show(publish.publish(report, collected, options))
        failure = document.failure(report, options["scheduler_audit_fail_on"])
        return {"failed": True, "msg": failure} if failure else {}
