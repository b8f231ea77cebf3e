package dev.colonnade.input;

/** A button of the mouse. */
public enum MouseButton implements Source {
    LEFT(0),
    MIDDLE(1),
    RIGHT(2),
    BACK(3),
    FORWARD(4),
    EXTRA_1(5),
    EXTRA_2(6),
    EXTRA_3(7);

    private final int number;

    MouseButton(int number) {
        this.number = number;
    }

    /** Returns the button's W3C number, by which bindings files name it. */
    public int number() {
        return number;
    }
}
