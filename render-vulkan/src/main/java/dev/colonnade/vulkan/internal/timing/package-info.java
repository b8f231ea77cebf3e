/** Measures the device's time for each pass, with timestamp queries. */
@NullMarked
package dev.colonnade.vulkan.internal.timing;

import org.jspecify.annotations.NullMarked;
