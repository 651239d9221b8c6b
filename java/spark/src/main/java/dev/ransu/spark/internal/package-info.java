/** Not API. Classes here are public only so that Spark and the package above can reach them. */
@NullMarked
package dev.ransu.spark.internal;

import org.jspecify.annotations.NullMarked;
