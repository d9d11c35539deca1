---
- name: Make the cluster sick
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Inject the scenario's fault
      ansible.builtin.command:
        argv: ["{{ ansible_playbook_python }}", -m, lab, inject, "{{ lookup('env', 'MOLECULE_SCENARIO_NAME') }}"]
        chdir: "{{ lookup('env', 'MOLECULE_PROJECT_DIRECTORY') }}"
      changed_when: true
