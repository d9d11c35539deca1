"""Moab's or Maui's part of a snapshot."""

from ..._model.cluster import Cluster
from ..._model.influences import Influence, of_settings
from ..._model.records import IgnoredLine
from ..._model.section import Section, lines_of
from ..torque import pairing


class MoabSection(Section):
    def ignored_lines(self) -> list[IgnoredLine]:
        return lines_of(self, "config")

    def doubt_about_parser(self) -> str:
        return "" if self.get("config")["maui"] else "That is how Maui reads it. Moab is not confirmed to differ."

    def influences(self, cluster: Cluster) -> list[Influence]:
        found = []
        for one in self.get("settings", []):
            place = Influence(shown="", source=one["source"], line=one["line"], changed=self.changed_at(one["source"]))
            found += of_settings(self.name, {one["name"]: one["value"]}, place)
        return found

    def upstream(self, cluster: Cluster) -> Section | None:
        return pairing.torque_of(cluster, self)
