n in 1..300
a[n] of "a-z"
b[n] of "a-z"
