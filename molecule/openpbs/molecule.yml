---
# Stand-ins for OpenPBS. The fault: a deletion that waits for the MoM's next poll.
scenario:
  name: openpbs
