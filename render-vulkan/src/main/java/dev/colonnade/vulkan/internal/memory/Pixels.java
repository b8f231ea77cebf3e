package dev.colonnade.vulkan.internal.memory;

import java.nio.ByteBuffer;

/** One level of an image: rows from the top, four bytes a pixel in the order red, green, blue, alpha. */
public record Pixels(int width, int height, ByteBuffer rgba) {}
