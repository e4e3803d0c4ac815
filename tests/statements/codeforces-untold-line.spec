n in 2..900
x[n] in 0..70
