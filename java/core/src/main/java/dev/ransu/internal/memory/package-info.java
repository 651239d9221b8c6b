/** Arrays and segments: the per-thread work area, and the checks that come before a kernel touches memory. */
package dev.ransu.internal.memory;
