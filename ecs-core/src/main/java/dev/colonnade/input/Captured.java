package dev.colonnade.input;

/**
 * What the player did while a {@linkplain InputRouter#capture capture} waited.
 *
 * @param source for a gamepad, the control of any gamepad
 * @param value what the source read; its sign gives an axis's direction
 */
public record Captured(Source source, Device device, float value) {
    /** A binding like this one on the source, with its threshold in the direction of the push, and for one gamepad if it was. */
    public Binding applyTo(Binding binding) {
        Binding moved = binding.from(
                binding.source() instanceof Source.OnGamepad && source instanceof GamepadControl control
                        ? control.on(device.index())
                        : source);
        return switch (moved) {
            case TriggerBinding trigger -> trigger.withThreshold(Math.copySign(trigger.threshold(), value));
            case ToggleBinding toggle -> toggle.withThreshold(Math.copySign(toggle.threshold(), value));
            case ValueBinding _, DeltaBinding _ -> moved;
        };
    }
}
