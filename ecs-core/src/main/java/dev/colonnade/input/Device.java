package dev.colonnade.input;

/** One device, which can be {@linkplain InputRouter#assign assigned} to a player. All keyboards count as one, as do mice. */
public record Device(DeviceType type, int index) {
    public static final Device KEYBOARD = new Device(DeviceType.KEYBOARD, 0);
    public static final Device MOUSE = new Device(DeviceType.MOUSE, 0);

    public Device {
        if (type == DeviceType.GAMEPAD) {
            Checks.gamepad(index);
        } else {
            Checks.require(index == 0, "The index of a keyboard or mouse must be 0, not " + index);
        }
    }

    public static Device gamepad(int index) {
        return new Device(DeviceType.GAMEPAD, index);
    }
}
