s[1..99] of "rgb"
