# The hidden case, which only the interactor reads: a limit, and the number to be guessed.
n in 1..1e9, hidden in 1..n
