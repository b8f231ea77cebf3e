package dev.colonnade.world.config;

/** The settings of one subject of an outdoor level, such as its terrain or its sky. Immutable. */
public interface OutdoorSection {}
