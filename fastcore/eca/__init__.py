"""E.C.A.: Engage Cyber Arena."""
