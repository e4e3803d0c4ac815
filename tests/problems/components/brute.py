for _ in range(int(input())):
    n, m = map(int, input().split())
    label = list(range(n))
    for _ in range(m):
        old, new = (label[int(word) - 1] for word in input().split())
        label = [new if each == old else each for each in label]
    print(len(set(label)))
