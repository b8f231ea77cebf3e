package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.StateRecorderImpl;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.JointSpec;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Saves and restores a world. Jolt's own state says neither which bodies and joints there are nor what they are like. */
final class States {
    private static final float ANY_STEP_SECONDS = 1f / 60;

    private final World world;
    private final BodySlots slots;
    private final Constraints constraints;

    States(World world, BodySlots slots, Constraints constraints) {
        this.world = world;
        this.slots = slots;
        this.constraints = constraints;
    }

    byte[] save() {
        try (var recorder = new StateRecorderImpl()) {
            world.system.saveState(recorder);
            forEachCharacter(character -> character.save(recorder));
            return recorder.getData();
        }
    }

    boolean restore(List<@Nullable BodySpec> specs, List<JointSpec> joints, byte[] state) {
        refill(specs);
        constraints.set(joints);
        if (slots.anyReshaped()) {
            // Only a step makes Jolt trust the cached contacts of those bodies again.
            if (!load(state)) {
                return false;
            }
            stepAnyhow();
        }
        return load(state);
    }

    private void refill(List<@Nullable BodySpec> specs) {
        for (int index = 0; index < Math.max(specs.size(), slots.size()); index++) {
            BodySpec wanted = index < specs.size() ? specs.get(index) : null;
            BodySpec present = index < slots.size() ? slots.get(index).spec : null;
            if (!Objects.equals(wanted, present)) {
                if (present != null) {
                    slots.leave(slots.get(index));
                }
                if (wanted != null) {
                    slots.enter(index, wanted, new RVec3(), new Quat());
                }
            }
        }
    }

    private boolean load(byte[] state) {
        try (var recorder = new StateRecorderImpl()) {
            recorder.writeBytes(state);
            if (!world.system.restoreState(recorder)) {
                return false;
            }
            forEachCharacter(character -> character.restore(recorder));
            world.tidy();
            return true;
        }
    }

    /** With no body awake, Jolt would skip the step. With none that can wake, there are no contacts. */
    private void stepAnyhow() {
        for (int index = 0; index < slots.size() && !world.isAnyAwake(); index++) {
            BodySlot slot = slots.get(index);
            if (slot.spec != null && slot.spec.motion() != Motion.STATIC) {
                world.bodies.activateBody(slot.id);
            }
        }
        if (world.isAnyAwake()) {
            world.update(ANY_STEP_SECONDS);
            slots.noteStepped();
        }
    }

    private void forEachCharacter(Consumer<JoltCharacter> action) {
        for (int index = 0; index < slots.size(); index++) {
            JoltCharacter character = slots.get(index).character;
            if (character != null) {
                action.accept(character);
            }
        }
    }
}
