input()
text = input()
while "()" in text:
    text = text.replace("()", "")
print("NO" if text else "YES")
