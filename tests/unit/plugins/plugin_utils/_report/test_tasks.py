import json
import os
import subprocess
import sys
import textwrap

import yaml
from ansible_collections.hpcops.triage.plugins.plugin_utils._report.tasks import as_task

from tests.unit.plugins.plugin_utils._report import reports


def test_a_task_is_the_call_of_the_module():
    args = {"names": ["no", "1:30", "010", "~", "a: b", "#c", "x\x1by\n"], "settings": {"$timeout": None, "on": True}}
    (task,) = yaml.safe_load(as_task("some-rule", reports.fix(args=args), reports.nodes(400)))
    assert task["hpcops.triage.pbs_qmgr"] == args
    assert task["vars"]["fix_hosts"] == reports.nodes(400)


def test_ansible_runs_it_on_the_named_hosts_only_and_evaluates_nothing(tmp_path):
    texts = ["{{ 7*191 }}", "{% if 1 %}a{% endif %}", "a{# b #}", "#jinja2:variable_start_string:'<'\n<7*191}}"]
    value = {"{{ 7*191 }}": [*texts, reports.HOSTILE.replace("\ud800", "")]}
    fix = reports.fix(module="ansible.builtin.debug", args={"msg": value})
    task = as_task("some-rule", fix, ["named", "{{ 'other' }}"])
    play = "- hosts: all\n  gather_facts: false\n  tasks:\n" + textwrap.indent(task, "    ")
    (tmp_path / "play.yml").write_text(play)
    done = subprocess.run(
        [sys.executable, "-m", "ansible", "playbook", "-i", "named,other", "-c", "local", "play.yml"],
        cwd=tmp_path,
        env=os.environ | {"ANSIBLE_HOME": str(tmp_path), "ANSIBLE_NOCOLOR": "1", "LC_ALL": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=True,
    )
    printed, _ = json.JSONDecoder().raw_decode(done.stdout.partition("ok: [named] => ")[2])
    assert printed == {"msg": value}
    assert "skipping: [other]" in done.stdout
