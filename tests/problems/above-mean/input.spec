# How many values are above the mean.
n in 1..2e5
a[n] in 1..1e9
