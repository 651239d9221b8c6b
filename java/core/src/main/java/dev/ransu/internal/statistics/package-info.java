/** The sampling distributions behind confidence intervals. */
package dev.ransu.internal.statistics;
