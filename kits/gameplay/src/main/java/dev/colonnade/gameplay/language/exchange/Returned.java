package dev.colonnade.gameplay.language.exchange;

import dev.colonnade.asset.SourcePosition;

/** A translation as it came back, and its place in that file. The text is empty if the translator left it out. */
record Returned(String id, String text, SourcePosition position) {}
