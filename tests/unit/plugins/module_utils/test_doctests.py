import doctest
import importlib
from pathlib import Path

PACKAGE = "ansible_collections.hpcops.triage.plugins.module_utils"
FOLDER = Path(__file__).parents[4] / "plugins" / "module_utils"


def test_the_examples_in_the_host_code_hold():
    paths = [path for path in FOLDER.rglob("*.py") if b">>>" in path.read_bytes()]
    names = [".".join([PACKAGE, *path.relative_to(FOLDER).with_suffix("").parts]) for path in paths]
    results = {name: doctest.testmod(importlib.import_module(name)) for name in names}
    assert [name for name, result in results.items() if result.failed] == []
    assert any(result.attempted for result in results.values())
