/** What the core's four areas share. Nothing in this package or below it is API. docs/architecture.md gives the layout. */
package dev.ransu.internal;
