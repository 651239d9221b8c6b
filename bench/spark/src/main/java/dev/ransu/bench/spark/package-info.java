/** JMH benchmarks of whole Spark jobs. */
@NullMarked
package dev.ransu.bench.spark;

import org.jspecify.annotations.NullMarked;
