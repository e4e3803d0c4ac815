"""Checktestdata, the language of many packages' input validators. syntax.py parses a file,
validator.py turns it into a program that tests every rule, and description.py into an input.spec
that states as many of them as it can."""
