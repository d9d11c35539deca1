---
- name: Compare the preview, the real run and the second run
  ansible.builtin.assert:
    quiet: true
    that:
      # The real run found everything as the preview did, so the preview moved nothing.
      - preview is changed and applied is changed
      - preview.before == applied.before and preview.diff == applied.diff and preview.commands == applied.commands
      - again is not changed
