package dev.colonnade.processor;

import dev.colonnade.ecs.internal.type.Revision;

/** Stands for the loops that another release generated for {@link RevisionTest.Motion}. */
@Revision(Revision.CURRENT + 1)
final class RevisionTest_MotionLoops {
    public static final Object CATALOG = run();

    private RevisionTest_MotionLoops() {}

    private static Object run() {
        throw new AssertionError("Code of another revision ran");
    }
}
