"""Checktestdata, the language of many packages' input validators.

syntax.py parses a file, and patterns.py its regular expressions. validator.py turns it into a
program that tests every rule. description.py turns it into an input.spec, which states the rules
that it can state exactly; the other files here are its parts.
"""
