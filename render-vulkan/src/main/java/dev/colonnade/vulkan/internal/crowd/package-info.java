/** What the processor makes of a rig and its geometry before they are drawn: skins, bakes and bounds. It knows no device. */
@NullMarked
package dev.colonnade.vulkan.internal.crowd;

import org.jspecify.annotations.NullMarked;
