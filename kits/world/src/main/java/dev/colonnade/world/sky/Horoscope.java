package dev.colonnade.world.sky;

/**
 * What one day holds for one sign.
 *
 * @param ruling the sign of the day
 * @param harmony between the two, from -1 to 1
 * @param fortune from -1 to 1: half of the harmony, and half luck that the sky's seed, the date and the sign decide
 */
public record Horoscope(Sign sign, Sign ruling, float harmony, float fortune) {}
