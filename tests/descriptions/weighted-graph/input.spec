# A graph with weights, so that tests/gen.sha256 pins the bytes of the families that are for those.
n in 2..1000, m in n - 1..min(2000, n * (n - 1) / 2)
repeat m: u v in 1..n graph simple connected, w in 1..1e9
