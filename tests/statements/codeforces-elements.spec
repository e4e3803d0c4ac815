n in 2..1000
f[n] in 0..30 where (index == 1 or f[index-1] != f) and (index != 1 or f == 0)
