---
- name: Change a running pool
  hosts: condor-submit01
  gather_facts: false
  tasks:
    - name: Preview a knob
      hpcops.triage.condor_config: &knob
        settings: {MAX_JOBS_RUNNING: 123}
        reconfig: true
      check_mode: true
      diff: true
      register: preview

    - name: Apply a knob
      hpcops.triage.condor_config: *knob
      diff: true
      register: applied

    - name: Apply a knob again
      hpcops.triage.condor_config: *knob
      register: again

    - name: Check the preview and the second run of a knob
      ansible.builtin.import_tasks: ../../common/tasks/previewed.yml

    - name: Try what would stop a daemon
      hpcops.triage.condor_config:
        settings: "{{ item.settings }}"
        reconfig: true
      failed_when: item.why not in refused.msg | default("")
      loop:
        - {settings: {MAX_JOBS_RUNNING: banana}, why: must be a number}
        - {settings: {LIMIT: $INT(1 +)}, why: HTCondor rejects}
        - {settings: {A: $(B), B: $(A)}, why: loop}
      register: refused

    - name: Ask the schedd
      ansible.builtin.command: condor_config_val -schedd MAX_JOBS_RUNNING
      changed_when: false
      register: live

    - name: Unset the knob
      hpcops.triage.condor_config:
        settings: {MAX_JOBS_RUNNING: null}
        reconfig: true
      register: unset

    - name: Check the knob
      ansible.builtin.assert:
        quiet: true
        that:
          - live.stdout == '123'
          - unset.before.MAX_JOBS_RUNNING == '123' and unset.after.MAX_JOBS_RUNNING is none

- name: Cure a host whose tools stall
  hosts: stalled
  gather_facts: false
  tasks:
    - name: Preview the host's entry
      hpcops.triage.hosts_entry: &entry
        address: 127.0.0.1
        names: [bare.example.org, bare]
      check_mode: true
      diff: true
      register: preview

    - name: Apply the host's entry
      hpcops.triage.hosts_entry: *entry
      diff: true
      register: applied

    - name: Apply the host's entry again
      hpcops.triage.hosts_entry: *entry
      register: again

    - name: Check the preview and the second run of the host's entry
      ansible.builtin.import_tasks: ../../common/tasks/previewed.yml

    - name: Run a tool
      ansible.builtin.command: timeout 10 condor_config_val FULL_HOSTNAME
      changed_when: false
      register: tool

    - name: Remove the entry
      hpcops.triage.hosts_entry:
        names: [bare.example.org, bare]
        state: absent
      register: unset

    - name: Check the entry
      ansible.builtin.assert:
        quiet: true
        that:
          - tool.stdout == 'bare.example.org'
          - unset.after.values() | list == [none, none]
