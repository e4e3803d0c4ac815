# The distance from town 1 to town n.
n in 2..300, m in 1..1e4
repeat m: u v in 1..n graph directed from 1, w in 1..1e6
