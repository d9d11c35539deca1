---
- name: Reach root through sudo
  hosts: all
  gather_facts: false
  remote_user: admin
  become: true
  tasks:
    - name: Ask who ran sudo
      ansible.builtin.command: printenv USER SUDO_USER
      register: users
      changed_when: false
      failed_when: users.stdout_lines != ["root", "admin"]
