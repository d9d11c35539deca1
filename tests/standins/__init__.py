"""Stand-ins for Torque, OpenPBS and Moab. See README.md."""
