# YES if the brackets match, in any case of letters.
n in 1..1e6
s[n] of "()"
