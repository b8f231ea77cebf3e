package dev.colonnade.animation;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.physics.body.StrideRef;
import dev.colonnade.render.BakedPlay;
import dev.colonnade.render.BakedPlayRef;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.RotationRef;
import dev.colonnade.scene.ScaleView;
import dev.colonnade.scene.TeleportRef;
import org.jspecify.annotations.Nullable;

/** The part of a step that is animation. All of it runs on all cores, and passes over entities that were spawned in this step. */
final class AnimationSystems {
    static final String BAKE = "AnimationSystems.bake";

    /** As the clip of a {@link BakedPlay}: the rest pose. */
    static final int AT_REST = -1;

    /** As the clip of a {@link BakedPlay}: only a skeleton can show this. */
    static final int UNBAKED = -2;

    private AnimationSystems() {}

    @EachEntity
    static void chooseGait(
            GaitRef gait,
            PositionView position,
            PlaybackRef playback,
            CastingView casting,
            @Reads Animations animations,
            Step step) {
        float speed = Gaits.measure(gait, position.x(), position.z(), step.dt());
        Cast cast = animations.casts().get(casting.number());
        if (cast != null) {
            Gaits.choose(gait, speed, playback, cast.repertoire);
        }
    }

    @EachEntity
    static void advance(
            long entity,
            PlaybackRef playback,
            CastingView casting,
            @Nullable BlendPointView point,
            @Reads Animations animations,
            ClipEventEmitter events,
            ClipEndEmitter ends,
            Step step) {
        Cast cast = animations.casts().get(casting.number());
        if (cast != null) {
            float x = point == null ? 0 : point.x();
            float y = point == null ? 0 : point.y();
            boolean fading = playback.fadeShare() != 0 || playback.fadeLost() != 0;
            boolean hidden = fading && Playheads.advanceFade(entity, playback, cast, step.dt(), x, y, events);
            Playheads.advance(
                    entity, playback, cast.motion(playback.clip()), step.dt(), x, y, hidden ? null : events, ends);
        }
    }

    @EachEntity
    static void advanceLayers(
            long entity,
            ClipLayersRef layers,
            CastingView casting,
            @Nullable BlendPointView point,
            @Reads Animations animations,
            ClipEventEmitter events,
            ClipEndEmitter ends,
            Step step) {
        Cast cast = animations.casts().get(casting.number());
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
            PlaybackView playback,
            CastingView casting,
            @Nullable BlendPointView point,
            @Reads Animations animations,
            Step step) {
        Cast cast = animations.casts().get(casting.number());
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
            PlaybackLookup playbacks,
            BlendPointLookup points,
            ClipLayersLookup layers,
            @Reads Animations animations) {
        long carrier = entities.parentOf(entity);
        Cast cast = castings.has(carrier) ? animations.casts().get(castings.number(carrier)) : null;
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
    @EachEntity
    @Schedule(onDemand = true)
    static void bake(
            BakedPlayRef play,
            PlaybackView playback,
            CastingView casting,
            @Nullable BlendPointView point,
            @Nullable ClipLayersView layers,
            @Reads Animations animations) {
        Cast cast = animations.casts().get(casting.number());
        Motion motion = cast == null ? Motion.REST : cast.repertoire.motion(playback.clip());
        Take take = motion.takes[0];
        int clip = take.baked() || take.index() == AT_REST ? take.index() : UNBAKED;
        if (cast != null && layers != null && LayerSlots.load(layers).showsAny()) {
            clip = UNBAKED;
        } else if (cast != null && (motion.isBlend || playback.fadeShare() != 0 || playback.fadeLost() != 0)) {
            if (cast.mixer().load(playback, point).bake(play)) {
                return;
            }
            clip = UNBAKED;
        }
        play.clip(clip);
        play.seconds(playback.seconds());
        play.advance(playback.moved());
        play.otherClip(AT_REST);
        play.otherSeconds(0);
        play.otherAdvance(0);
        play.share(0);
        play.shareAdvance(0);
    }
}
