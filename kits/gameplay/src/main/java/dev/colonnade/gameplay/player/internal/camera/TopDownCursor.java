package dev.colonnade.gameplay.player.internal.camera;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.input.Binding;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import dev.colonnade.spatial.Ray;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Turns the cursor of a top-down view into the actions {@link Controls#FACE_RIGHT} and {@link Controls#FACE_DOWN}. The view is not
 * state, so a step gets only the direction, as it would a stick's.
 */
final class TopDownCursor {
    /** Long enough for a click's attack to strike before the player turns back to where it goes. */
    private static final double LINGER_SECONDS = 0.5;

    private final Engine engine;
    private final Supplier<ViewFollower> follower;
    private final Source.Custom right;
    private final Source.Custom down;
    private final Vector3f way = new Vector3f();
    private double secondsLeft;

    TopDownCursor(Engine engine, Supplier<ViewFollower> follower) {
        this.engine = engine;
        this.follower = follower;
        InputRouter input = engine.input();
        right = input.addReader("cursorRight", devices -> aim(devices).x);
        down = input.addReader("cursorDown", devices -> aim(devices).z);
        input.bind(Binding.value(Controls.FACE_RIGHT, right), Binding.value(Controls.FACE_DOWN, down));
        engine.onEveryFrame(seconds -> secondsLeft -= seconds);
    }

    void setPlayer(int index) {
        engine.input().assign(right, index);
        engine.input().assign(down, index);
    }

    /** From the player's middle to the cursor at that height, with length 1; or zero. */
    private Vector3f aim(DeviceState mouse) {
        if (follower.get().mode() != CameraMode.TOP_DOWN) {
            secondsLeft = 0;
        } else if (isUsed(mouse, MouseButton.LEFT) || isUsed(mouse, MouseButton.RIGHT)) {
            secondsLeft = LINGER_SECONDS;
        }
        if (secondsLeft <= 0) {
            return way.zero();
        }
        Vector3f middle = follower.get().middle(way);
        Ray ray = engine.viewport().screenToRay(mouse.mouseX(), mouse.mouseY());
        float distance = (middle.y - ray.origin().y()) / ray.direction().y();
        Vector3fc along =
                distance > 0 && Float.isFinite(distance) ? ray.pointAt(distance).sub(middle) : ray.direction();
        way.set(along.x(), 0, along.z());
        return way.lengthSquared() > 0 ? way.normalize() : way;
    }

    private static boolean isUsed(DeviceState mouse, MouseButton button) {
        return mouse.isHeld(button) || mouse.wasPressed(button);
    }
}
