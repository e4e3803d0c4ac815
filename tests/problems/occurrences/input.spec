# How often the second word occurs in the first.
text[1..5000] of "a-z"
word[1..len(text)] of "a-z"
