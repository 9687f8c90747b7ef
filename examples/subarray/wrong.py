input()
best = here = 0  # the fault: this allows a stretch of no numbers
for x in map(int, input().split()):
    here = max(x, here + x)
    best = max(best, here)
print(best)
