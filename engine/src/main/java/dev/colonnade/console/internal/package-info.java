/** The console's commands and prompt. */
@NullMarked
package dev.colonnade.console.internal;

import org.jspecify.annotations.NullMarked;
