package dev.colonnade.input;

/** A game's own source, such as a chord of keys, a touch stick or a pedal. */
@FunctionalInterface
public interface SourceReader {
    /** Returns the source's value. It is called once a frame, after the devices' samples. What is not finite reads as 0. */
    float read(DeviceState devices);
}
