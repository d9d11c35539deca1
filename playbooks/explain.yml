---
- name: Explain logs and pasted output
  hosts: localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Explain
      ansible.builtin.import_role:
        name: hpcops.triage.scheduler_explain
        # The role validates its variables itself, and takes one path for a list.
        rolespec_validate: false
