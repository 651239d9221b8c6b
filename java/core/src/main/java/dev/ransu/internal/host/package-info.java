/** The kernels behind {@code ransu-compat}, to which this package is exported. */
package dev.ransu.internal.host;
