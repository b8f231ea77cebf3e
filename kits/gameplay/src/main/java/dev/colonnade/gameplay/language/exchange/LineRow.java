package dev.colonnade.gameplay.language.exchange;

/** A line as a translator gets it. */
record LineRow(String id, String where, String speaker, String source, String translation, String note) {}
