/**
 * Sound. {@link dev.colonnade.audio.AudioManager} has the channels, the music and one-shots; entities sound through {@link
 * dev.colonnade.audio.SoundBehavior} and {@link dev.colonnade.audio.SoundCues}. It reads the simulation and never writes it.
 */
@NullMarked
package dev.colonnade.audio;

import org.jspecify.annotations.NullMarked;
