"""Best polynomial and rational approximations, by the Remez exchange on a fixed grid.

The best approximation on a finite grid is unique, so the coefficients do not depend on how the exchange reaches it.
"""

from dataclasses import dataclass
from itertools import groupby

from mpmath import mp, mpf

GRID_POINTS = 400
MAX_EXCHANGES = 50
TOLERANCE = 1e-20


@dataclass(frozen=True)
class Fit:
    """Coefficients, lowest power first, and the largest weighted error on the grid. The denominator is monic."""

    numerator: list
    denominator: list
    error: mpf


def linear_grid(low, high):
    """Chebyshev points, which crowd at the ends as the error's peaks do, and leave out the ends and the middle."""
    return [(low + high - (high - low) * mp.cospi((i + mpf(0.5)) / GRID_POINTS)) / 2 for i in range(GRID_POINTS)]


def geometric_grid(low, high):
    """A grid for a function with a singularity at zero."""
    return [mp.exp(x) for x in linear_grid(mp.log(low), mp.log(high))]


def minimax(function, weight, grid, degree, denominator_degree=0):
    """Minimises the largest |weight(x) * (fit(x) - function(x))| on the grid."""
    points = [(x, function(x), weight(x)) for x in grid]
    unknowns = degree + 1 + denominator_degree

    def solve(indices, level_column):
        rows, right = [], []
        for i, extra in zip(indices, level_column):
            x, y, _ = points[i]
            rows.append([x**k for k in range(degree + 1)] + [-y * x**k for k in range(denominator_degree)] + extra)
            right.append(y * x**denominator_degree)
        solution = list(mp.lu_solve(rows, right))
        return solution[: degree + 1], solution[degree + 1 : unknowns] + [mpf(1)]

    # Interpolation gives a first error that alternates often enough.
    nodes = [(2 * i + 1) * len(grid) // (2 * unknowns) for i in range(unknowns)]
    numerator, denominator = solve(nodes, [[]] * unknowns)
    for _ in range(MAX_EXCHANGES):
        errors = [w * (_value(numerator, x) / _value(denominator, x) - y) for x, y, w in points]
        peaks = _alternating_peaks(errors, unknowns + 1)
        largest = max(map(abs, errors))
        if all(abs(errors[i]) > largest * (1 - mpf(TOLERANCE)) for i in peaks):
            return Fit(numerator, denominator, largest)
        # Ask for equal, alternating errors at the peaks. The last denominator stands in to keep the system linear.
        level_column = [[mp.sign(errors[i]) * _value(denominator, grid[i]) / points[i][2]] for i in peaks]
        numerator, denominator = solve(peaks, level_column)
    raise ArithmeticError("the Remez exchange did not converge")


def _value(coefficients, x):
    return mp.polyval(coefficients[::-1], x)


def _alternating_peaks(errors, size):
    runs = groupby(range(len(errors)), key=lambda i: errors[i] > 0)
    peaks = [max(run, key=lambda i: abs(errors[i])) for _, run in runs]
    while len(peaks) > size:
        peaks.pop(0 if abs(errors[peaks[0]]) < abs(errors[peaks[-1]]) else -1)
    return peaks
