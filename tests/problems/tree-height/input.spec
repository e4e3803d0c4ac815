# The height of a tree, given the parents of vertices 2 to n.
n in 1..2e5
p[n-1] in 1..n tree
