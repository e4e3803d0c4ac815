n in 1..99, m in 0..99
repeat m: a b in 1..n distinct sorted
