package game;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.physics.body.MovementRef;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.TeleportRef;

/** A system: one method over all the entities that have its parameters. */
interface Rescue {
    @EachEntity
    static void bringBackTheFallen(PositionRef position, MovementRef movement, TeleportRef teleport) {
        if (position.y() < -10) {
            position.set(new Position(0, 4, 0));
            movement.velocityY(0);
            teleport.pending(true);
        }
    }
}
