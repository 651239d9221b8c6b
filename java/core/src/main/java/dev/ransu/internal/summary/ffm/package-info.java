/** The binding to the C kernel that counts samples in bins. */
package dev.ransu.internal.summary.ffm;
