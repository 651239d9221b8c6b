/**
 * A summary of a distribution, from which quantiles and tail means are read. It holds only integer sums, minima and
 * maxima, so it has the same bits however its samples were grouped. Start at {@link dev.ransu.internal.summary.Summary}.
 */
package dev.ransu.internal.summary;
