/** What the samples' bots share. A bot reads the state as it likes, and acts only by pressing a gamepad that it plugs in. */
@NullMarked
package dev.colonnade.samples.bot;

import org.jspecify.annotations.NullMarked;
