"""Stand-in for Moab. UNVERIFIED: there are no recordings, so it follows the manual and Maui."""
