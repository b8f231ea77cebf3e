/** Shows the weather at the camera. */
@NullMarked
package dev.colonnade.world.internal.weather.view;

import org.jspecify.annotations.NullMarked;
