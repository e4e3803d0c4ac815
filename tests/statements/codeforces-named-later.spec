n in 2..99, q in 2..99
repeat q: l r in 1..n distinct sorted
