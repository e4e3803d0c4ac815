# Words that share a total length, so that tests/gen.sha256 pins the bytes of the families that are for those.
n in 1..400
repeat n:
    s[1..400] of "a-z"
    require sum(len(s)) <= 400
