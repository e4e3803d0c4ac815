n in 2..99, m in 1..99
repeat m: u v in 1..n graph simple
