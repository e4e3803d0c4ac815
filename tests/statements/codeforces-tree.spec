n in 2..1e5
repeat n-1: u v in 1..n tree, c in -9..9
