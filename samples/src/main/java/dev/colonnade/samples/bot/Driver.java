package dev.colonnade.samples.bot;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.ui.Rect;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.scene.Position;

/** Walks the player and works the menus. A game's bot extends it with what that game takes. Each call presses for one frame. */
public abstract class Driver {
    protected final Engine engine;
    protected final Hud hud;
    protected final Pad pad;

    protected Driver(Engine engine, Hud hud, Pad pad) {
        this.engine = engine;
        this.hud = hud;
        this.pad = pad;
    }

    public final boolean isDead() {
        return engine.simulation().isAlive(hud.player()) && own(Life.class).dead();
    }

    /** Moves the focus towards a widget of the open menu or, once it is there, presses it. Tells whether it pressed. */
    public final boolean choose(String id) {
        Widget wanted = hud.widget(id);
        if (wanted.hasFocus()) {
            return pad.tap(GamepadButton.SOUTH);
        }
        pad.tap(hud.ui()
                .focused()
                .map(focused -> way(focused.bounds(), wanted.bounds()))
                .orElse(GamepadButton.DPAD_DOWN));
        return false;
    }

    protected final void walk(double x, double z) {
        double bearing = bearingOf(x, z);
        pad.tilt(GamepadAxis.LEFT_X, StrictMath.sin(bearing));
        pad.tilt(GamepadAxis.LEFT_Y, -StrictMath.cos(bearing));
    }

    /** Turns the camera. */
    protected final void face(double x, double z) {
        pad.tilt(GamepadAxis.RIGHT_X, 1.5 * bearingOf(x, z));
    }

    /** On the level. */
    protected final double distanceTo(long entity) {
        Position at = engine.simulation().get(entity, Position.class);
        return distanceTo(at.x(), at.z());
    }

    protected final double distanceTo(double x, double z) {
        Position at = own(Position.class);
        return StrictMath.hypot(x - at.x(), z - at.z());
    }

    /** A component of the player. */
    protected final <T extends Record> T own(Class<T> component) {
        return engine.simulation().get(hud.player(), component);
    }

    /** In radians to the right of where the camera looks. */
    private double bearingOf(double x, double z) {
        Position at = own(Position.class);
        return StrictMath.IEEEremainder(
                StrictMath.atan2(x - at.x(), at.z() - z) + own(Aim.class).yaw(), 2 * Math.PI);
    }

    private static GamepadButton way(Rect from, Rect to) {
        if (to.centerY() < from.y()) {
            return GamepadButton.DPAD_UP;
        } else if (to.centerY() > from.y() + from.height()) {
            return GamepadButton.DPAD_DOWN;
        }
        return to.x() < from.x() ? GamepadButton.DPAD_LEFT : GamepadButton.DPAD_RIGHT;
    }
}
