# Every kind of line and graph that the language has, so that tests/gen.sha256 pins the bytes of each.
t in 1..20
repeat t:
    n in 3..200, m in n..min(400, n * (n - 1) / 2), q in 1..200
    require sum(n) <= 400 and sum(q) <= 400
    parents[n - 1] in 1..n tree
    repeat n - 1: a b in 1..n tree, w in 1..1e9
    repeat m: c d in 1..n graph simple connected
    repeat m: e f in 1..n graph directed acyclic
    repeat m: g h in 1..n graph directed from 1
    repeat m: i j in 1..n graph distinct sorted
    repeat q as round: key in 1..1e6 unique, time in round..1e6 rising
    repeat q distinct: x y in 0..30
    repeat q:
        either:
            "set", k in 1..n, colour in {black, white}
            "count", l r in 1..n sorted
    repeat 1..5: "more", extra in 1..9
    "end"
