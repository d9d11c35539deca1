---
# Real HTCondor. The fault: the submit host leaves its own name to dead name servers.
scenario:
  name: htcondor
