---
- name: Undo a remediation
  hosts: "{{ scheduler_hosts | default('all') }}"
  # Gathering facts looks up the host's name, which stalls where DNS is dead.
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Roll back
      ansible.builtin.import_role:
        name: hpcops.triage.scheduler_rollback
        # The role validates its variables once, on the controller, and not for each host.
        rolespec_validate: false
