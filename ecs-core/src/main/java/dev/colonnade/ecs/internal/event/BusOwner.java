package dev.colonnade.ecs.internal.event;

/** The base of the public bus, through which the rest of the core reaches what is behind it with {@link Bus#of}. */
public abstract class BusOwner {
    final Bus bus = new Bus();

    protected BusOwner() {}
}
