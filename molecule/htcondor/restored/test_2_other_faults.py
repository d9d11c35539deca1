"""Further faults on the real HTCondor. Each test leaves its faults in place, so their order matters."""

from tests.reports import failing, finding

HOST = "condor-submit01"
BAD_JOBS = r"""
cd; touch input
submit() { condor_submit executable=/bin/true should_transfer_files=YES "$@" -queue 1 </dev/null; }
submit transfer_input_files=input hold=true; rm input; condor_release alice
submit request_memory=9999999
for _ in $(seq 60); do
    condor_q -af HoldReason | grep -q input && condor_q -af LastRejMatchReason | grep -q 'no match' && exit
    sleep 0.5
done
exit 1
"""


def test_held_and_impossible_jobs_and_a_misread_line(on, ansible_playbook):
    on(HOST).check_output(
        "sed -i 's/^hosts:.*/hosts: files/' /etc/nsswitch.conf; echo $(hostname -I) submit01.example.org "
        "submit01 >> /etc/hosts"
    )
    on(HOST, "alice").check_output("bash -c %s", BAD_JOBS)
    on("condor-cm").check_output("echo 'STARTD_ATTRS += Rack' > /etc/condor/config.d/50-rack.config")
    report = ansible_playbook("playbooks/audit.yml").report
    assert failing(report) == {
        ("job-io-path-error", HOST),
        ("job-request-unsatisfiable", HOST),
        ("config-ignored", "condor-cm"),
    }
    assert "RequestMemory" in finding(report, "job-request-unsatisfiable", HOST)["evidence"][0]["text"]


def test_a_frozen_schedd_and_a_slow_include(on, ansible_playbook):
    on(HOST).check_output("kill -STOP $(pgrep -x condor_schedd)")
    on("condor-cm").check_output("echo 'include command : /bin/sleep 30' > /etc/condor/config.d/50-rack.config")
    report = ansible_playbook("playbooks/audit.yml", "-e", "scheduler_audit_timeout=9").report
    assert "frozen" in finding(report, "server-not-responding", HOST)["title"]
    slow = finding(report, "condor-slow-tools", "condor-cm")
    assert {"source": "/etc/condor/config.d/50-rack.config", "line": 1, "text": "runs /bin/sleep"} in slow["evidence"]
    assert slow["caused_by"] == []
    assert on("condor-cm").run("pgrep -f 'slee[p] 30'").stdout == ""


def test_a_broken_file_and_dead_daemons(on, ansible_playbook):
    on("condor-cm").check_output("echo 'this is wrong' > /etc/condor/config.d/50-rack.config")
    on(HOST).check_output("kill -KILL $(pgrep -x condor_master) $(pgrep -x condor_schedd)")
    report = ansible_playbook("playbooks/audit.yml").report
    assert {("config-invalid", "condor-cm"), ("daemon-down", HOST)} <= failing(report)
