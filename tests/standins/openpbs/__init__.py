"""Stand-in for OpenPBS 23.06.06."""
