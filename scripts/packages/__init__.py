"""Problem packages. facts.py is what the command is told of one, and writing.py writes one."""
