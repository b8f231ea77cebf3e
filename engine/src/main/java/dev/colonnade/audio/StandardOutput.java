package dev.colonnade.audio;

/** The outputs that have no settings. */
enum StandardOutput implements AudioOutput {
    SPEAKERS,
    SILENT
}
