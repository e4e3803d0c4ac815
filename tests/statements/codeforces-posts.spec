n in 2..100, m in 100..1000
x[n] in 1..m distinct sorted
