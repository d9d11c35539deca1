---
- name: Change Torque and Moab
  hosts: torque-head
  gather_facts: false
  module_defaults:
    group/hpcops.triage.change: {journal: /tmp/journal, run_id: modules}
    group/hpcops.triage.scheduler:
      paths: {torque_home: /var/spool/torque, moab_home: /opt/moab}
  tasks:
    - name: Preview a timeout
      hpcops.triage.pbs_qmgr: &timeout
        object: server
        attributes: {tcp_incoming_timeout: 900}
      check_mode: true
      diff: true
      register: preview

    - name: Apply a timeout
      hpcops.triage.pbs_qmgr: *timeout
      diff: true
      register: applied

    - name: Apply a timeout again
      hpcops.triage.pbs_qmgr: *timeout
      register: again

    - name: Check the preview and the second run of a timeout
      ansible.builtin.import_tasks: ../../common/tasks/previewed.yml

    - name: Unset the timeout
      hpcops.triage.pbs_qmgr:
        object: server
        attributes: {tcp_incoming_timeout: null}
      register: qmgr

    - name: Preview Moab's limit
      hpcops.triage.moab_config: &limit
        parameter: MAXJOB
        value: 9000
      check_mode: true
      diff: true
      register: preview

    - name: Apply Moab's limit
      hpcops.triage.moab_config: *limit
      diff: true
      register: applied

    - name: Apply Moab's limit again
      hpcops.triage.moab_config: *limit
      register: again

    - name: Check the preview and the second run of Moab's limit
      ansible.builtin.import_tasks: ../../common/tasks/previewed.yml

    - name: Unset Moab's limit
      hpcops.triage.moab_config:
        parameter: MAXJOB
        value: null
      register: moab

    - name: Preview the repair
      hpcops.triage.torque_node_usage: &repair
        nodes: [node01]
      check_mode: true
      diff: true
      register: preview

    - name: Apply the repair
      hpcops.triage.torque_node_usage: *repair
      diff: true
      register: applied

    - name: Apply the repair again
      hpcops.triage.torque_node_usage: *repair
      register: again

    - name: Check the preview and the second run of the repair
      ansible.builtin.import_tasks: ../../common/tasks/previewed.yml

    - name: List the journal
      hpcops.triage.scheduler_journal:
        journal: /tmp/journal
      register: journal

    - name: Check the results
      ansible.builtin.assert:
        quiet: true
        that:
          - qmgr.before.tcp_incoming_timeout == '900' and qmgr.after.tcp_incoming_timeout is none
          - moab.before.MAXJOB == '9000' and moab.after.MAXJOB is none
          - applied.before.node01 == 1 and applied.after.node01 == 0
          - journal.runs.modules | map(attribute='state') | list == ['applied'] * 5
