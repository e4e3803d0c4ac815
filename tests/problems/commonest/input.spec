# How often the commonest value occurs.
n in 1..2e5
a[n] in 1..1e6
