n in 3..1.5e4
repeat n: u v in 1..n graph simple
