# Every kind of value that the language has, so that tests/gen.sha256 pins the bytes of each.
n in 2..200, m in 2..200
require n * m <= 5000
x in -1e9..1e9, y z in 1..n, long in 1..10^40, real in -10..10 decimals 3, side in {L, R}, "text"
l r in 1..n sorted, i j in 1..n distinct, even in 0..100 where even % 2 == 0
a[n] in -1e18..1e18
p[n] in 1..n distinct
rising[m] in 1..1e9 sorted
d[n] in 1..n where d != index
e[n] in 1..p[index]
table[n][m] in 0..9
different[2][m] in 1..1e6 distinct
distances[m][m] in 1..99 symmetric diagonal 0
s[n] of "a-z", t[1..m] of "01", k in 1..len(t)
sentence[1..80] of "a-c "
w[m] words[2..6] of "a-z" distinct
g[n][m] of ".#" with "S" 1, "o" 0..2
