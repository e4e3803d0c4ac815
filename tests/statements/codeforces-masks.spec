n in 1..100
b[n] in 0..2^30-1 distinct
