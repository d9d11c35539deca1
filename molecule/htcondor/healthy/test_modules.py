"""condor_config and hosts_entry on the real HTCondor: in the pool, and on a spare host whose tools stall."""

import json
import re
from pathlib import Path

import ansible
import pytest

from lab import bare, inventory, machine, paths, playbook, podman

FOLDER = "/etc/condor/config.d"
DROP_IN = f"{FOLDER}/99-hpcops-triage.conf"
LOCAL = "/etc/condor/condor_config.local"


@pytest.fixture(scope="module")
def stalled():
    volumes = {
        Path(ansible.__file__).parent: "/opt/python/ansible",
        paths.ROOT / "plugins": "/opt/python/plugins",
    }
    with bare.host(
        hosts=machine.LOOPBACK_HOSTS,
        resolv_conf=machine.resolv_conf("127.0.0.53"),
        sources="files dns",
        silent=["127.0.0.53"],
        keep=["htcondor"],
        volumes=volumes,
    ) as name:
        yield name


@pytest.fixture
def module(stalled):
    """Runs condor_config without Ansible's controller, which would treble the time. `local` is the last file read."""

    def run(settings, local="", check=False):
        request = json.dumps({"ANSIBLE_MODULE_ARGS": {"settings": settings, "_ansible_check_mode": check}})
        script = f"""
            printf %s "$1" > {LOCAL}
            cd /opt/python
            python3 -X pycache_prefix=/tmp/python -m plugins.modules.condor_config
            [ ! -e {DROP_IN} ] || cat {DROP_IN} >&2
            rm -f {DROP_IN} {LOCAL}
        """
        done = podman.run(stalled, "sh", "-c", script, "sh", local, stdin=request)
        return dict(json.loads(done.stdout), written=done.stderr)

    return run


def test_each_module_previews_applies_and_unsets_and_the_daemons_live(on, scenario, stalled, tmp_path):
    state = f"cksum {FOLDER}/*; pgrep -x 'condor_(master|schedd)'; condor_config_val -schedd MAX_JOBS_RUNNING"
    before = on("condor-submit01").check_output(state)
    hosts = inventory.of_scenarios([scenario]) + inventory.of_groups({"stalled": [stalled]})
    run = playbook.run(hosts, tmp_path, Path(__file__).with_name("modules.yml"))
    assert run.rc == 0, run.stdout + run.stderr
    assert on("condor-submit01").check_output(state) == before


def test_it_works_while_the_tools_stall(stalled, module):
    assert podman.run(stalled, "timeout", "1", "condor_config_val", "LOG", check=False).returncode == 124
    settings = {
        "MAX_JOBS_RUNNING": "5 * 60",
        "MAX_SCHEDD_LOG": "10 Mb",
        "START": 'Owner == "a;b" && KeyboardIdle > 15 * 60',
        "STARTD_CRON_X_CWD": "/srv/",
        "NOTE": "it's $(id) # text",
        "DAEMON_LIST": "MASTER",
        "STARTD_ATTRS": "NOTE",
    }
    result = module(settings, "use ROLE : Submit\nSTARTD_ATTRS = $(STARTD_ATTRS) MORE\n")
    assert result["written"] == "".join(f"{name} = {value}\n" for name, value in settings.items()), result
    assert result["notes"] == [f"{LOCAL}, line 2 adds to STARTD_ATTRS later."]


@pytest.mark.parametrize(
    ("settings", "local", "why"),
    [
        ({"A": 1}, "no operator here\n", f"rejects the resulting configuration: .*{LOCAL}"),
        ({"A": 1}, "\nA = 2\n", f"{LOCAL}, line 2 sets it later"),
        ({"A": 1}, "if true\nA = 2\nendif\n", f"{LOCAL}, line 2 sets it later"),
        ({"A": "banana"}, "MAX_JOBS_RUNNING = $(A)\n", "MAX_JOBS_RUNNING refers to a changed knob"),
        ({"JOB_START_COUNT": 0}, "", "must be from 1 to"),
        ({"LOWPORT": "banana"}, "", "must be a number"),
        ({"ENABLE_IPV6": "banana"}, "", "must be one of"),
        ({"START": "a b c"}, "", "one whole expression"),
        ({"DAEMON_LIST": "MASTER, SHCEDD"}, "", "unlike SHCEDD"),
        ({"REQUIRE_LOCAL_CONFIG_FILE": True, "LOCAL_CONFIG_FILE": "/gone"}, "", "would need /gone"),
    ],
)
def test_the_preview_already_refuses(module, settings, local, why):
    assert re.search(why, module(settings, local, check=True).get("msg", "accepted"))
