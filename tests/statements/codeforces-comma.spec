n in 1..1e5
a[n] in {0, 1}
