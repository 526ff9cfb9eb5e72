"""A king's paths across an empty grid of this side. Prints its seconds, and then the count."""

import sys
import time

if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
started = time.perf_counter()
steps = int(sys.argv[1]) - 1
term = total = 1
for k in range(steps):
    term = term * (2 * (steps - k) ** 2) // (k + 1) ** 2
    total += term
digits = str(total)
print(time.perf_counter() - started, digits, end="")
