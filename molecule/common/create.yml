---
- name: Create
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Start the healthy cluster
      ansible.builtin.command:
        argv: ["{{ ansible_playbook_python }}", -m, lab, up, "{{ lookup('env', 'MOLECULE_SCENARIO_NAME') }}"]
        chdir: "{{ lookup('env', 'MOLECULE_PROJECT_DIRECTORY') }}"
      changed_when: true

    - name: List its hosts
      ansible.builtin.command:
        argv: ["{{ ansible_playbook_python }}", -m, lab, inventory, "{{ lookup('env', 'MOLECULE_SCENARIO_NAME') }}"]
        chdir: "{{ lookup('env', 'MOLECULE_PROJECT_DIRECTORY') }}"
      changed_when: false
      register: lab_inventory

    - name: Add them to the inventory of the later steps
      ansible.builtin.copy:
        content: "{{ lab_inventory.stdout }}\n"
        dest: "{{ lookup('env', 'MOLECULE_INVENTORY_FILE') | dirname }}/lab"
        mode: "0644"
