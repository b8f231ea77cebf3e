package dev.colonnade.vulkan.internal.post;

import dev.colonnade.render.PostProcessing;

/** A step that is there only while the settings ask for it. */
interface Effect {
    /** Makes room for the frame, before its first pass. The settings have this effect on. */
    void prepare(PostProcessing settings);

    /** The settings are the ones that it was prepared with. */
    void run(PostProcessing settings);
}
