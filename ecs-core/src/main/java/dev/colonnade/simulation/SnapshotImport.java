package dev.colonnade.simulation;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.event.EventImport;
import dev.colonnade.ecs.internal.saved.Fitting;
import dev.colonnade.ecs.internal.saved.SavedWorld;
import dev.colonnade.ecs.internal.schedule.SystemImages;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WorldCopier;
import dev.colonnade.ecs.internal.world.WorldImport;
import dev.colonnade.storage.internal.Image;
import java.util.List;

/** Turns a saved world into a snapshot of a game as it is now, and changes nothing in that game. */
final class SnapshotImport {
    private SnapshotImport() {}

    /** {@code firstValues} are those of the resources that the game's builder was given. */
    static Snapshot of(SavedWorld saved, Core game, List<Record> firstValues) {
        if (!saved.name().equals(game.world.name())) {
            throw new SaveException("the save is of '%s', not of '%s'".formatted(saved.name(), game.world.name()));
        }
        WorldCopier copier = game.copier.scratch();
        try (World world = copier.world()) {
            firstValues.forEach(world.resources()::set);
            Fitting fitting = new Fitting(saved.ids());
            WorldImport entities = new WorldImport(world, game.world.records().addable(), saved, fitting);
            if (fitting.isClean()) {
                entities.run();
            }

            Snapshot snapshot = new Snapshot();
            Image image = snapshot.beginWriting();
            copier.save(image);
            game.services.write(saved.services().bytes(), fitting, image);
            EventImport events = new EventImport(game.events, fitting);
            events.write(saved.pending().queue(), saved.pending().inbox(), image);
            SystemImages.write(saved.pending().systems(), game.scheduler, events, image);
            image.writeLong(saved.time().started());
            copier.saveMarks(image);
            fitting.finish();
            game.services.readCheckpoints(saved.services(), snapshot.checkpoints());
            // It is only restored, so the hashes that a diff compares are not needed.
            snapshot.finish(game.summary(world.tick(), 0, 0));
            return snapshot;
        }
    }
}
