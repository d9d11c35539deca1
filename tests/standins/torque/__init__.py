"""Stand-in for Torque 6.0.2 and 6.1.3, built with cgroups."""
