/** Monte Carlo estimates whose true values are known. */
@NullMarked
package dev.ransu.examples.montecarlo;

import org.jspecify.annotations.NullMarked;
