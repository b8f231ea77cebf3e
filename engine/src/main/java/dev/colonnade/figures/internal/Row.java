package dev.colonnade.figures.internal;

/**
 * One line of the figures.
 *
 * @param share of its group's time, from 0 to 1
 */
record Row(String label, String value, boolean heading, float share) {}
