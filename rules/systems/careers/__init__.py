"""Careers: d10 pools and skill magic, bought with experience. See docs/rules/careers.md."""
