package dev.colonnade.vulkan.internal.memory;

import java.nio.ByteBuffer;

/** One level of an image, in that image's format: rows of pixels or blocks from the top, and one layer after another. */
public record Pixels(int width, int height, ByteBuffer rgba) {}
