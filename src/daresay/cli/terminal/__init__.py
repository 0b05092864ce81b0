"""A room drawn in a terminal, from the same frames that a browser gets."""
