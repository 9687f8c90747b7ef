"""Print one random input."""

import random

n = random.randint(3, 12)
print(n)
print(*(random.randint(-1000, 1000) for _ in range(n)))
