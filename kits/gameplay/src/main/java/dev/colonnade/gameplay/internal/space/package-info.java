/** The geometry of reaching, seeing and hitting. It makes no garbage, and gives the same bits on every platform. */
@NullMarked
package dev.colonnade.gameplay.internal.space;

import org.jspecify.annotations.NullMarked;
