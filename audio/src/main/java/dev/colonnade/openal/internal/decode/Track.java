package dev.colonnade.openal.internal.decode;

/** The samples of a file whose structure has been checked. It is immutable, and any number of readers may be open. */
interface Track {
    Shape shape();

    SampleReader open();
}
