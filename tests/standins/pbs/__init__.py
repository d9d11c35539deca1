"""What the Torque and OpenPBS stand-ins share."""
