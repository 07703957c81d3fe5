"""Print each call's time and memory on the larger input, and how many times they grew."""

import sys

from benchmarks.growth import measure

for package in sys.argv[1:]:
    for growth in measure(package):
        print(growth, flush=True)
