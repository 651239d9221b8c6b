/**
 * Ransu on Spark 4.2+, with values that do not depend on the partitioning: {@link dev.ransu.spark.SparkScheduler} runs Monte
 * Carlo simulations, {@link dev.ransu.spark.Draws} makes Datasets, and {@link dev.ransu.spark.RandomColumns} and {@link
 * dev.ransu.spark.RansuCatalog} give each key a value of its own.
 */
@NullMarked
package dev.ransu.spark;

import org.jspecify.annotations.NullMarked;
