n in 1..50
a[n] in 1..99
