/** Gathers a run's samples into summaries, on the best kernel. */
package dev.ransu.internal.summary.fill;
