package game;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.physics.CharacterControllerOps;

/** A behavior: logic for one entity at a time. */
@Behavior
final class Walking {
    private static final float SPEED = 5;

    static void bind(InputRouter input) {
        input.bind(
                Binding.value("right", Key.D),
                Binding.value("right", Key.A).inverted(),
                Binding.value("right", GamepadAxis.LEFT_X),
                Binding.value("back", Key.S),
                Binding.value("back", Key.W).inverted(),
                Binding.value("back", GamepadAxis.LEFT_Y),
                Binding.trigger("jump", Key.SPACE),
                Binding.trigger("jump", GamepadButton.SOUTH));
    }

    @OnUpdate
    void steer(Self self, CharacterControllerOps character, @Reads Actions actions) {
        character.walk(self.entity(), SPEED * actions.value("right"), SPEED * actions.value("back"));
        if (actions.wasPressed("jump")) {
            character.jump(self.entity(), SPEED);
        }
    }
}
