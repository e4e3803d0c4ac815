text, word = input(), input()
print(sum(text.startswith(word, place) for place in range(len(text))))
