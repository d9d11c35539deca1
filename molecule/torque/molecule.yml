---
# Stand-ins for Torque and Moab. The faults: "End of File", and a stale allocation.
scenario:
  name: torque
