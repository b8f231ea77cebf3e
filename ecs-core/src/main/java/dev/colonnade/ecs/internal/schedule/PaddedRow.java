package dev.colonnade.ecs.internal.schedule;

/**
 * The base of generated row views. A thread may write its view's row number for every entity, so the number must not
 * share a cache line with anything of another thread's. This class pads in front of it, and the view pads behind.
 *
 * <p>The number is not declared here on purpose. When each view class has its own field, the JIT knows that moving one
 * view does not move another, keeps the row in a register and drops the bounds checks, which halves a loop's time.
 */
@SuppressWarnings("unused")
public abstract class PaddedRow {
    private int gap;
    private long pad0, pad1, pad2, pad3, pad4, pad5, pad6;

    protected PaddedRow() {}
}
