"""Serving other programs: one set of requests, as JSON lines or over HTTP. See `docs/protocol.md`."""
