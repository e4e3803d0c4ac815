# The mean, within 10^-6.
n in 1..1e5
a[n] in 0..1000 decimals 2
