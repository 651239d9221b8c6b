/** The sources of Java streams of draws. It is exported to {@code ransu-compat}. */
package dev.ransu.internal.sequence;
