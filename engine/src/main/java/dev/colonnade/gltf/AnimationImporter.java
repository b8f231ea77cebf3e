package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.Node;
import dev.colonnade.rig.Track;
import dev.colonnade.rig.Track.Interpolation;
import dev.colonnade.rig.Track.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a file's animations. A channel that cannot be played is left out with a warning, so that the model still shows. */
final class AnimationImporter {
    private final Document document;
    private final Accessors accessors;
    private final Map<Integer, List<Channel>> byNode = new HashMap<>();

    private AnimationImporter(Document document, Accessors accessors) {
        this.document = document;
        this.accessors = accessors;
    }

    /** A different name for each animation: its own, if it has one that no earlier one has. */
    static List<String> names(Document document) {
        Set<String> names = new LinkedHashSet<>();
        for (Animation animation : Document.all(document.root.getAnimations())) {
            String given = requireNonNullElse(animation.getName(), "");
            String name = given.isEmpty() ? "animation_" + names.size() : given;
            while (!names.add(name)) {
                name += "_" + names.size();
            }
        }
        return List.copyOf(names);
    }

    /** By the index of their node in the file. */
    static Map<Integer, List<Channel>> channels(Document document, Accessors accessors) {
        AnimationImporter importer = new AnimationImporter(document, accessors);
        List<Animation> animations = Document.all(document.root.getAnimations());
        for (int animation = 0; animation < animations.size(); animation++) {
            List<AnimationChannel> channels =
                    Document.all(animations.get(animation).getChannels());
            for (int channel = 0; channel < channels.size(); channel++) {
                importer.read(
                        animation, channels.get(channel), "animations[%d].channels[%d]".formatted(animation, channel));
            }
        }
        return importer.byNode;
    }

    private void read(int animation, AnimationChannel channel, String place) {
        AnimationChannelTarget target = document.required(channel.getTarget(), place + ".target");
        Property property = propertyOf(document.required(target.getPath(), place + ".target.path"));
        if (property == null || target.getNode() == null) {
            document.warn("animations[" + animation + "]", "what is no node's transform or weights is not animated");
            return;
        }
        Node node = document.get(document.root.getNodes(), target.getNode(), place + ".target.node");
        AnimationSampler sampler = document.get(
                document.root.getAnimations().get(animation).getSamplers(), channel.getSampler(), place + ".sampler");
        String source = "animations[%d].samplers[%d]".formatted(animation, channel.getSampler());
        Interpolation interpolation = interpolationOf(sampler, source);
        float[] times = accessors
                .open(sampler.getInput(), Accessors.Type.SCALAR, source + ".input")
                .all();
        float[] values = accessors
                .open(sampler.getOutput(), typeOf(property), source + ".output")
                .all();
        int tracks = property == Property.WEIGHT ? MeshImporter.targetCount(document, node, place) : 1;
        document.budget.spend((long) tracks * times.length, place);
        try {
            for (int i = 0; i < tracks; i++) {
                Track track = new Track(i, property, interpolation, times, everyNth(values, i, tracks));
                byNode.computeIfAbsent(target.getNode(), _ -> new ArrayList<>()).add(new Channel(animation, track));
            }
        } catch (IllegalArgumentException e) {
            document.warn(source, "is left out. " + e.getMessage());
        }
    }

    private Interpolation interpolationOf(AnimationSampler sampler, String place) {
        return switch (requireNonNullElse(sampler.getInterpolation(), "LINEAR")) {
            case "STEP" -> Interpolation.STEP;
            case "LINEAR" -> Interpolation.LINEAR;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> throw document.error(place + ".interpolation", "must be STEP, LINEAR or CUBICSPLINE");
        };
    }

    private static @Nullable Property propertyOf(String path) {
        return switch (path) {
            case "translation" -> Property.TRANSLATION;
            case "rotation" -> Property.ROTATION;
            case "scale" -> Property.SCALE;
            case "weights" -> Property.WEIGHT;
            default -> null;
        };
    }

    private static Accessors.Type typeOf(Property property) {
        return switch (property) {
            case TRANSLATION, SCALE -> Accessors.Type.VEC3;
            case ROTATION -> Accessors.Type.VEC4;
            case WEIGHT -> Accessors.Type.SCALAR;
        };
    }

    /** A key's weights lie side by side, and so do each of its tangents. */
    private static float[] everyNth(float[] values, int first, int step) {
        float[] chosen = new float[Math.ceilDiv(values.length - first, step)];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = values[first + i * step];
        }
        return chosen;
    }
}
