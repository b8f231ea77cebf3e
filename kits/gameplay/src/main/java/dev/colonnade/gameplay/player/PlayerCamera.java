package dev.colonnade.gameplay.player;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.render.Camera;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * The camera of this machine's player, in whichever simulation an engine runs. It becomes the scene's rig when a player has a mode
 * other than {@link CameraMode#NONE}, and gives the scene its own back afterwards. Another rig may take its place meanwhile, and ask
 * it for its {@link #view}. It belongs to the engine's thread.
 */
public interface PlayerCamera {

    /** Follows the player of another {@linkplain Player#index index}. */
    void setPlayer(int playerIndex);

    /** Follows the player that this gives, whatever its index, as on a client. The input that turns the view stays the same player's. */
    void follow(LongSupplier entity);

    /** The player that it follows, or {@link Entities#NONE}. */
    long player();

    /** {@link CameraMode#NONE} with no player. */
    CameraMode mode();

    /** Those that switching goes through; empty with no player. */
    List<CameraMode> modes();

    /** Goes to a mode in the next step. Returns false, and does nothing, unless it is one of {@link #modes}. */
    boolean switchTo(CameraMode mode);

    /** What the player sees in this frame, in absolute coordinates, whichever rig the scene has. Empty with no player or no mode. */
    Optional<Camera> view();

    /** Whether the mouse turns the view now, so that the cursor should be captured. A dialogue frees it, and a cinematic does not. */
    boolean wantsCursorCaptured();
}
