/** JMH benchmarks, each beside its peer. */
@NullMarked
package dev.ransu.bench;

import org.jspecify.annotations.NullMarked;
