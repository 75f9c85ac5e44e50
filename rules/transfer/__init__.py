"""A campaign in one file, out of one server and into another. See docs/formats.md."""
