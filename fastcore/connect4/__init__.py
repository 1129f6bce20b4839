"""Connect Four, on which the search is compared with published results."""
