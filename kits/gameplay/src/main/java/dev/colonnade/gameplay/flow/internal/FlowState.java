package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import java.util.Objects;

/**
 * Where a simulation is in the flow, so that a save knows.
 *
 * @param slot empty if the flow did not start this simulation
 * @param leavingTo the slot that it is fading out for, or empty
 * @param stamp differs when those do, so that a frame can tell without reading them
 * @param holds whether a menu lies over the level
 */
@Resource
record FlowState(String slot, String leavingTo, int stamp, boolean holds) {
    static FlowState of(FlowSlot slot, String leavingTo) {
        return new FlowState(
                slot.name(),
                leavingTo,
                Objects.hash(slot.name(), leavingTo),
                slot.screenType().isMenu());
    }
}
