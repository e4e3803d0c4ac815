#!/bin/sh
# Writes the man page from the command's own help, so that the two cannot differ.
# usage: manpage.sh JOUST
set -eu
joust=$1

to_roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/`//g' | awk '
        /^Usage: /   { print ".B " substr($0, 8); print ".PP"; next }
        /^Options:$/ { next }
        /^Example:$/ { getline; print ".PP\nExample:\n.RS\n.nf\n" substr($0, 3) "\n.fi\n.RE"; next }
        /^  \\-/     { split(substr($0, 3), part, /   */); print ".TP\n.B " part[1] "\n" part[2]; next }
        NF           { print }'
}

cat <<END
.TH JOUST 1 "" "$("$joust" --version)" "User Commands"
.SH NAME
joust \\- benchmarks and stress tests for contest problems
.SH SYNOPSIS
.B joust
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
Each built-in problem has several solver variants, from the textbook one to the fastest.
joust cross-checks them, times them, plots the results, and tests other programs against them.
A PROBLEM may also be a folder with a description of the input (input.spec) or a generator (gen.*),
and a trusted solution (brute.*).
.B joust new
writes an example.
Results go to standard output; progress and errors go to standard error.
.SH COMMANDS
END
for command in $("$joust" --help | awk '/^  [a-z]/ { print $1 }'); do
    echo ".SS $command"
    "$joust" "$command" --help | to_roff
done
cat <<'END'
.SH ENVIRONMENT
.TP
.B CC, CXX
The compilers for C and C++ programs.
.TP
.B PYTHON
The Python for report, compare and draw.
.TP
.B XDG_CACHE_HOME
Compiled programs are kept in joust under it, or under ~/.cache.
.TP
.B TMPDIR
Where scratch folders are made.
.TP
.B NO_COLOR
If set, no colour is used.
.SH EXIT STATUS
0 if all is well.
1 for a finding: a disagreement, a rejected program, a slowdown.
2 for a bad call or bad input.
END
