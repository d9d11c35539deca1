---
# Real Grid Engine. The fault: MONITOR=1 with common/ on a slow file system.
scenario:
  name: gridengine
