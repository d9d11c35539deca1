"""Judge the snapshots, write the report and print its summary."""

from ..plugin_utils._run.action import ControllerAction, Result


class ActionModule(ControllerAction):
    def act(self) -> Result:
        return self.conclude(*self.judge())
