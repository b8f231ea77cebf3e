package dev.colonnade.input;

import dev.colonnade.ecs.event.Event;

/** The player has turned to another type of device, so prompts should show its buttons. At most one comes in a frame. */
@Event("input:deviceChanged")
public record DeviceChanged(DeviceType type) {}
