---
- name: Change the server
  hosts: pbs-head
  gather_facts: false
  tasks:
    - name: Preview a queue's delay
      hpcops.triage.pbs_qmgr: &delay
        object: queue
        name: workq
        attributes: {kill_delay: 2}
      check_mode: true
      diff: true
      register: preview

    - name: Apply a queue's delay
      hpcops.triage.pbs_qmgr: *delay
      diff: true
      register: applied

    - name: Apply a queue's delay again
      hpcops.triage.pbs_qmgr: *delay
      register: again

    - name: Check the preview and the second run of a queue's delay
      ansible.builtin.import_tasks: ../../common/tasks/previewed.yml

    - name: Unset the delay
      hpcops.triage.pbs_qmgr:
        object: queue
        name: workq
        attributes: {kill_delay: null}
      register: unset

    - name: Check the delay
      ansible.builtin.assert:
        quiet: true
        that:
          - unset.before.kill_delay == '2' and unset.after.kill_delay is none

- name: Change the MoM
  hosts: pbs-node01
  gather_facts: false
  tasks:
    - name: Preview the polling
      hpcops.triage.pbs_mom_config: &polling
        settings: {$min_check_poll: 1, $max_check_poll: 20}
      check_mode: true
      diff: true
      register: preview

    - name: Apply the polling
      hpcops.triage.pbs_mom_config: *polling
      diff: true
      register: applied

    - name: Apply the polling again
      hpcops.triage.pbs_mom_config: *polling
      register: again

    - name: Check the preview and the second run of the polling
      ansible.builtin.import_tasks: ../../common/tasks/previewed.yml

    - name: Unset the polling
      hpcops.triage.pbs_mom_config:
        settings: {$min_check_poll: null, $max_check_poll: null}
      register: unset

    - name: Check the polling
      ansible.builtin.assert:
        quiet: true
        that:
          - unset.before.values() | list == ['1', '20'] and unset.after.values() | list == [none, none]
          - applied.commands[0] is match('kill -HUP') and not applied.restart_required
