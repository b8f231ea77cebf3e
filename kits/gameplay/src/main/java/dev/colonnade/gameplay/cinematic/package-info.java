/** Camera shots and sequences of them. What is playing is state; where that puts the camera is worked out for each frame. */
@NullMarked
package dev.colonnade.gameplay.cinematic;

import org.jspecify.annotations.NullMarked;
