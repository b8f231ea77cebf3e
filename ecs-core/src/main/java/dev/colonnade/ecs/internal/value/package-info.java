/** The types of fields, and how their values turn into words, bytes and JSON. */
@NullMarked
package dev.colonnade.ecs.internal.value;

import org.jspecify.annotations.NullMarked;
