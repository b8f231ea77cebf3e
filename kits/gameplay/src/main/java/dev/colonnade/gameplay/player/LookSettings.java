package dev.colonnade.gameplay.player;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.input.Binding;
import dev.colonnade.input.DeltaBinding;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.ValueBinding;
import java.util.List;

/**
 * How the mouse and the right stick turn the view. They are the options of a router's bindings, so they are kept with a player's
 * bindings file, and a simulation sees only the turns that result.
 *
 * @param sensitivity a multiple of the default bindings' speed
 */
public record LookSettings(float sensitivity, boolean invertY) {
    public static final LookSettings DEFAULTS = new LookSettings(1, false);

    private static final List<String> ACTIONS =
            List.of(Controls.LOOK_DOWN, Controls.TURN_DOWN, Controls.LOOK_RIGHT, Controls.TURN_RIGHT);

    public LookSettings {
        Amounts.positive("sensitivity", sensitivity);
    }

    /** Those of the first binding that looks up and down with the mouse, or else with a stick. */
    public static LookSettings of(InputRouter input) {
        for (Binding binding : bindings(input, ACTIONS.subList(0, 2))) {
            if (binding instanceof DeltaBinding mouse && mouse.scale() > 0) {
                return new LookSettings(mouse.scale() / PlayerBindings.RADIANS_PER_PIXEL, mouse.isInverted());
            } else if (binding instanceof ValueBinding stick && stick.scale() > 0) {
                return new LookSettings(stick.scale(), stick.isInverted());
            }
        }
        return DEFAULTS;
    }

    /** Changes every binding that looks. */
    public void applyTo(InputRouter input) {
        boolean flips = invertY != of(input).invertY;
        List<Binding> before = bindings(input, ACTIONS);
        before.forEach(input::unbind);
        input.bind(before.stream()
                .map(binding -> changed(binding, flips && ACTIONS.indexOf(binding.action()) < 2))
                .toArray(Binding[]::new));
    }

    private Binding changed(Binding binding, boolean flips) {
        return switch (binding) {
            case DeltaBinding mouse ->
                (flips ? mouse.inverted() : mouse).withScale(sensitivity * PlayerBindings.RADIANS_PER_PIXEL);
            case ValueBinding stick ->
                (flips ? stick.inverted() : stick).withScale(Math.copySign(sensitivity, stick.scale()));
            default -> binding;
        };
    }

    private static List<Binding> bindings(InputRouter input, List<String> actions) {
        return actions.stream()
                .flatMap(action -> input.bindings(action).stream())
                .toList();
    }
}
