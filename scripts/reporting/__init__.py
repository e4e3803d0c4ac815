"""Reads results folders, and makes reports and comparisons of them. Nothing here times anything."""

import signal

# Before the slow imports, so that Ctrl-C ends a script at once and with no traceback.
signal.signal(signal.SIGINT, signal.SIG_DFL)
