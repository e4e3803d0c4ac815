# The distance between each of q pairs of towns, or -1 if no route joins them.
n in 1..200, m in 1..2000, q in 1..1e4
repeat m: u v in 1..n graph, w in 1..1e9
repeat q: a b in 1..n
