"""Running the exact solver, and reading its answer."""
