package dev.colonnade.asset;

/** A place in a text file, which prints as {@code file:line:column}. Lines and columns count from 1. */
public record SourcePosition(String file, int line, int column) {
    /** Stands for the place of a value that comes from no file. */
    public static final SourcePosition CODE = new SourcePosition("(set in code)", 0, 0);

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }
}
