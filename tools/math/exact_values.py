#!/usr/bin/env python3
"""Prints mpmath's values of the math functions, for the accuracy test's exact-values.txt."""

import math
import random

import mpmath
from mpmath import mp, mpf

from normal import inverse_cdf

EACH = 40  # arguments from each range
rng = random.Random(4)


def between(low, high):
    return [rng.uniform(low, high) for _ in range(EACH)]


def binades(low, high, sign=1, centre=0):
    return [centre + sign * math.ldexp(1 + rng.random(), rng.randrange(low, high)) for _ in range(EACH)]


def around(*points):
    return [x for point in points for x in (math.nextafter(point, -math.inf), point, math.nextafter(point, math.inf))]


TURNS = between(-1, 1) + between(0.11, 0.14) + binades(-1074, -1015) + binades(-60, 0, -1) + binades(0, 52)
TURNS += binades(-50, -4, centre=0.25) + binades(-50, -4, -1, 0.5) + around(0.125, 0.375, 2.0**49 + 0.125)

CASES = {
    "EXP": (
        mp.exp,
        between(-1, 1) + between(-30, 30) + between(-708, 709) + between(-745, -708) + binades(-60, 0, -1)
        + around(-669.0, 669.0, math.log(2) / 16) + [709.782712893384, -745.1332191019411],
    ),
    "LOG": (
        mp.log,
        between(0, 1) + between(0.68, 1.45) + binades(-1022, 1023) + binades(-1074, -1022) + binades(-52, -1, centre=1)
        + binades(-53, -2, -1, 1) + around(math.sqrt(0.5), 2.0**-1022) + [5e-324, 1.7976931348623157e308],
    ),
    "SIN_TURNS": (lambda x: mp.sinpi(2 * x), TURNS),
    "COS_TURNS": (lambda x: mp.cospi(2 * x), TURNS),
    "INVERSE_NORMAL_CDF": (
        inverse_cdf,
        between(0, 1) + between(0, 0.05) + between(0.0009, 0.0011) + binades(-60, -1) + binades(-1074, -60)
        + binades(-53, -2, -1, 1) + binades(-53, -3, centre=0.5) + [5e-324, 1 - 2.0**-53],
    ),
}

mp.dps = 60
print(f"# Function, argument, value. Computed to {mp.dps} digits with mpmath {mpmath.__version__} by tools/math/exact_values.py.")
for name, (function, arguments) in CASES.items():
    for x in arguments:
        print(name, repr(x), mp.nstr(function(mpf(x)), 22))
