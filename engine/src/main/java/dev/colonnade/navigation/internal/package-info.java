/** The grid, and the searches over it that spend a budget in each step and are saved half done. */
@NullMarked
package dev.colonnade.navigation.internal;

import org.jspecify.annotations.NullMarked;
