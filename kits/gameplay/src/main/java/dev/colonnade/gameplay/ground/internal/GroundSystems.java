package dev.colonnade.gameplay.ground.internal;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.entity.Grounded;
import dev.colonnade.gameplay.ground.internal.entity.GroundContact;
import dev.colonnade.gameplay.ground.internal.entity.GroundContactView;
import dev.colonnade.physics.body.OneWay;
import dev.colonnade.physics.body.OneWayCommands;
import dev.colonnade.physics.body.OneWayLookup;

interface GroundSystems {
    @EachEntity
    @With(Grounded.class)
    @Changed(GroundContact.class)
    static void markPlatforms(long entity, GroundContactView footprint, OneWayLookup marked, OneWayCommands oneWay) {
        if (footprint.cloudPlatform() && !marked.has(entity)) {
            oneWay.add(entity, OneWay.DEFAULTS);
        } else if (!footprint.cloudPlatform() && marked.has(entity)) {
            oneWay.remove(entity);
        }
    }
}
