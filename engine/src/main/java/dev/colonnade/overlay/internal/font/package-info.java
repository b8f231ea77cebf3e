/** Reads font files, all in Java, so that a damaged one cannot crash the JVM and text can be measured with no renderer. */
@NullMarked
package dev.colonnade.overlay.internal.font;

import org.jspecify.annotations.NullMarked;
