repeat 1..20: h in 1..11, w in 1..11
"0", "0"
