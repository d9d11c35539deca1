---
# A setting counts only if qmgr has just changed it.
- name: '[^$].*'
  steps: []
  does: ''
