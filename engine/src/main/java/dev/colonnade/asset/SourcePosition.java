package dev.colonnade.asset;

/** A place in a text file, which prints as {@code file:line:column}. Lines and columns count from 1. */
public record SourcePosition(String file, int line, int column) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
