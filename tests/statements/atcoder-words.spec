n in 1..99, c[1] of "A-Z"
repeat n: s in {rain, sun}
