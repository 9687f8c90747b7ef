input()
xs = list(map(int, input().split()))
best = here = xs[0]
for x in xs[1:]:
    here = max(x, here + x)
    best = max(best, here)
print(best)
