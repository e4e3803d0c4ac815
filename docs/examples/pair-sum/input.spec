# Two different positions whose values add up to x, or IMPOSSIBLE. Any such pair will do.
n in 1..2e5, x in 1..1e9
a[n] in 1..1e9
