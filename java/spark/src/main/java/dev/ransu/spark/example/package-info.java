/** A complete application for {@code spark-submit}. It is built into a jar of its own. */
@NullMarked
package dev.ransu.spark.example;

import org.jspecify.annotations.NullMarked;
