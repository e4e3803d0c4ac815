"""Reads and writes problem packages. facts.py reports a package's contents to the joust command,
and writing.py exports a package."""
