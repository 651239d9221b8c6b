/** Help with misspelled names in the files that Ransu reads. It is exported to {@code ransu-compat}. */
package dev.ransu.internal.spelling;
