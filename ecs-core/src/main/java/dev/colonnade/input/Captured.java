package dev.colonnade.input;

/**
 * What the player did while a {@linkplain InputRouter#capture capture} waited.
 *
 * @param source for a gamepad, the control of any gamepad
 * @param value what the source read; its sign gives an axis's direction
 */
public record Captured(Source source, Device device, float value) {}
