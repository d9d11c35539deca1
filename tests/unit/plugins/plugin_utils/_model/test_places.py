"""Which of a node's folders differ from those of the other nodes, over invented snapshots."""

import pytest
from ansible_collections.hpcops.triage.plugins.plugin_utils._model.places import of_places

from tests.snapshots import cluster, host, torque


@pytest.mark.parametrize(
    ("here", "there", "shown"),
    [
        ({}, {"/scratch": []}, ["the folder /scratch, which is missing"]),
        ({"/apps": ["ro"]}, {"/apps": ["ro"]}, []),
        ({"/apps": ["empty"]}, {"/apps": []}, ["the folder /apps, which is empty"]),
        ({"/data": ["full"]}, {"/data": ["full"]}, ["the folder /data, which is full"]),
    ],
)
def test_folders_are_compared_with_the_other_nodes(here, there, shown):
    nodes = host("node01", torque("node", places=here)), host("node02", torque("node", places=there))
    whole = cluster(*nodes, host("head", torque()))
    assert [one.shown for one in of_places(whole, whole.hosts["node01"].schedulers["torque"])] == shown
