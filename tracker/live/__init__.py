"""Live updates: server-sent events that carry rendered fragments."""
