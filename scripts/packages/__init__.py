"""Reading a problem package: settings.py has its YAML files, programs.py its programs, and facts.py
what the command is told of both."""
