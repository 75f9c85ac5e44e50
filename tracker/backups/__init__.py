"""All of a server's data in one file, and back. docs/formats.md describes it."""
