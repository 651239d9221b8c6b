/** Access to the private parts of public classes, for the other packages of this module. */
package dev.ransu.internal.access;
