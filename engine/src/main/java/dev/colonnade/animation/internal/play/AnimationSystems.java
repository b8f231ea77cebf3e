package dev.colonnade.animation.internal.play;

import static java.util.Objects.requireNonNull;

import dev.colonnade.animation.AttachmentRef;
import dev.colonnade.animation.BlendPointColumnsView;
import dev.colonnade.animation.BlendPointLookup;
import dev.colonnade.animation.BlendPointView;
import dev.colonnade.animation.ClipEndEmitter;
import dev.colonnade.animation.ClipEventEmitter;
import dev.colonnade.animation.ClipLayersColumnsView;
import dev.colonnade.animation.ClipLayersLookup;
import dev.colonnade.animation.ClipLayersRef;
import dev.colonnade.animation.ClipPlaybackColumns;
import dev.colonnade.animation.ClipPlaybackColumnsView;
import dev.colonnade.animation.ClipPlaybackLookup;
import dev.colonnade.animation.ClipPlaybackView;
import dev.colonnade.animation.GaitColumns;
import dev.colonnade.animation.RootMotionRef;
import dev.colonnade.animation.internal.base.CastingColumnsView;
import dev.colonnade.animation.internal.base.CastingLookup;
import dev.colonnade.animation.internal.base.CastingView;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.animation.internal.clip.Take;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.physics.body.StrideRef;
import dev.colonnade.render.internal.frame.BakedPlayColumns;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.RotationRef;
import dev.colonnade.scene.ScaleView;
import dev.colonnade.scene.TeleportRef;
import org.jspecify.annotations.Nullable;

/** The part of a step that is animation. All of it runs on all cores, and passes over entities that were spawned in this step. */
public final class AnimationSystems {
    public static final String BAKE = "AnimationSystems.bake";

    private AnimationSystems() {}

    @EachChunk
    static void chooseGait(
            GaitColumns gait,
            PositionColumnsView position,
            ClipPlaybackColumns playback,
            CastingColumnsView casting,
            @Reads Casts casts,
            Step step) {
        Gaits.measure(gait, position, step.dt()).choose(gait, playback, casting, casts);
    }

    @EachChunk
    static void advance(
            Rows rows,
            ClipPlaybackColumns playback,
            CastingColumnsView casting,
            @Nullable BlendPointColumnsView point,
            @Reads Casts casts,
            ClipEventEmitter events,
            ClipEndEmitter ends,
            Step step) {
        PlaybackChunk chunk = PlaybackChunk.load(playback, casting);
        int others = chunk.advancePlainRows(playback, casts, step.dt());
        for (int i = 0; i < others; i++) {
            int row = chunk.otherRow(i);
            long entity = rows.entity(row);
            Cast cast = requireNonNull(chunk.cast(row, casts));
            float x = point == null ? 0 : point.x().get(row);
            float y = point == null ? 0 : point.y().get(row);
            boolean hidden =
                    chunk.isFading(row) && Playheads.advanceFade(entity, playback, row, cast, step.dt(), x, y, events);
            Playheads.advance(entity, playback, row, cast, step.dt(), x, y, hidden ? null : events, ends);
        }
    }

    @EachEntity
    static void advanceLayers(
            long entity,
            ClipLayersRef layers,
            CastingView casting,
            @Nullable BlendPointView point,
            @Reads Casts casts,
            ClipEventEmitter events,
            ClipEndEmitter ends,
            Step step) {
        Cast cast = casts.get(casting.number());
        if (cast != null && !LayerSlots.isEmpty(layers)) {
            float x = point == null ? 0 : point.x();
            float y = point == null ? 0 : point.y();
            LayerSlots slots = LayerSlots.load(layers);
            for (LayerSlot slot : slots.slots) {
                if (!slot.isFree()) {
                    slot.advance(entity, cast, step.dt(), x, y, events, ends);
                }
            }
            slots.store(layers);
        }
    }

    @EachEntity
    static void carry(
            RootMotionRef motion,
            PositionRef position,
            RotationRef rotation,
            ScaleView scale,
            @Nullable StrideRef stride,
            ClipPlaybackView playback,
            CastingView casting,
            @Nullable BlendPointView point,
            @Reads Casts casts,
            Step step) {
        Cast cast = casts.get(casting.number());
        Travel travel = cast == null ? null : cast.mixer().load(playback, point).travel();
        if (travel != null) {
            travel.carry(motion, rotation, scale, step.dt());
        } else if (motion.active()) {
            motion.velocityX(0);
            motion.velocityY(0);
            motion.velocityZ(0);
        } else {
            return;
        }
        motion.active(travel != null);
        if (stride != null) {
            stride.x(motion.velocityX());
            stride.z(motion.velocityZ());
        } else {
            position.x(position.x() + motion.velocityX() * step.dt());
            position.y(position.y() + motion.velocityY() * step.dt());
            position.z(position.z() + motion.velocityZ() * step.dt());
        }
    }

    @EachEntity
    static void followBones(
            long entity,
            AttachmentRef attachment,
            PositionRef position,
            RotationRef rotation,
            TeleportRef teleport,
            Entities entities,
            CastingLookup castings,
            ClipPlaybackLookup playbacks,
            BlendPointLookup points,
            ClipLayersLookup layers,
            @Reads Casts casts) {
        long carrier = entities.parentOf(entity);
        Cast cast = castings.has(carrier) ? casts.get(castings.number(carrier)) : null;
        if (cast == null) {
            return;
        }
        if (attachment.key() == 0) {
            attachment.key(Names.keyOf(attachment.bone()));
            teleport.pending(true);
        }
        int bone = cast.bone(attachment);
        if (bone >= 0) {
            Pose pose = cast.mixer().pose(carrier, playbacks, points, layers, 1);
            BoneFollower.ofThread().place(pose, bone, attachment, position, rotation);
        }
    }

    /** Run for frames, so a simulation that is not drawn does without it. */
    @EachChunk
    @Schedule(onDemand = true)
    static void bake(
            BakedPlayColumns play,
            ClipPlaybackColumnsView playback,
            CastingColumnsView casting,
            @Nullable BlendPointColumnsView point,
            @Nullable ClipLayersColumnsView layers,
            @Reads Casts casts) {
        PlaybackChunk chunk = PlaybackChunk.load(playback, casting);
        int others = chunk.bakePlainRows(playback, casts, play);
        for (int i = 0; i < others; i++) {
            int row = chunk.otherRow(i);
            requireNonNull(chunk.cast(row, casts))
                    .mixer()
                    .load(playback, point, row)
                    .bake(play, row);
        }
        for (int row = 0; layers != null && row < play.clip().rows(); row++) {
            if (LayerSlots.showsAny(layers, row) && chunk.cast(row, casts) != null) {
                play.clip().set(row, Take.UNBAKED);
            }
        }
    }
}
