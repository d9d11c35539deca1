"""Small clusters in containers, healthy or with a fault, for Molecule and the demo."""
