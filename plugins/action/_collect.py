"""Call scheduler_info, and keep its snapshot on the controller."""

from ..plugin_utils._run.action import HostAction, Result


class ActionModule(HostAction):
    def act(self) -> Result:
        return self.collect()
