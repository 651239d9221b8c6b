/** The factorization of covariance matrices. */
package dev.ransu.internal.matrix;
