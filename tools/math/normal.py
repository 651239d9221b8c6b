"""The inverse normal CDF at mpmath's working precision."""

from mpmath import mp


def inverse_cdf(p):
    """Newton's method on log CDF, which keeps its precision in the far tail where erfinv(2p - 1) has none."""
    if p > 0.5:
        return -inverse_cdf(1 - p)
    if p > 2**-16:
        return mp.sqrt(2) * mp.erfinv(2 * p - 1)
    x = -mp.sqrt(-2 * mp.log(p))
    while True:
        cdf = mp.ncdf(x)
        step = mp.log(cdf / p) * cdf / mp.npdf(x)
        x -= step
        if abs(step) < mp.sqrt(mp.eps):
            return x
