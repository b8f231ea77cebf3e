package dev.colonnade.vulkan.internal.graph;

import static org.lwjgl.vulkan.VK13.*;

import java.util.EnumSet;
import java.util.Set;

/** A buffer or an image, and what the commands recorded so far did to it. The history carries over between frames. */
public abstract class Resource {
    /** A resource that also has a layout, which is the same for all its mip levels. */
    public abstract static class Image extends Resource {
        /** The {@code VkImage}. */
        public abstract long handle();

        /** A mask of {@code VkImageAspectFlagBits}. */
        public abstract int aspect();
    }

    long writeStages;
    long writeAccess;
    long readStages;
    int layout = VK_IMAGE_LAYOUT_UNDEFINED;

    /** The uses that the last write has been made visible to. */
    final Set<Access> readers = EnumSet.noneOf(Access.class);

    private int generation;

    /** Rises whenever its memory is replaced. A handle would not tell, since a driver gives a freed one out again. */
    public final int generation() {
        return generation;
    }

    /**
     * Starts a new history with undefined content.
     *
     * @param readyAtStages the stages in which a semaphore hands the resource over, or 0 if it is new
     */
    protected final void forgetHistory(long readyAtStages) {
        generation++;
        wrote(readyAtStages, 0);
        layout = VK_IMAGE_LAYOUT_UNDEFINED;
    }

    final void wrote(long stages, long access) {
        writeStages = stages;
        writeAccess = access;
        readStages = 0;
        readers.clear();
    }
}
