package dev.colonnade.gameplay.character.internal;

import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Rig;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds a rig's {@link BodyJoint}s by the names that the usual tools give them, and by how they hang together. */
final class JointFinder {
    /** What a rig has for its animator, or to mark a tip. */
    private static final String[] HELPERS =
            "ik fk control ctrl mch org pole target twist roll end top tip nub".split(" ");

    private static final Pattern RIGIFY_HEAD = Pattern.compile("(DEF-)?spine\\.?006");
    private static final Pattern RIGIFY_NECK = Pattern.compile("(DEF-)?spine\\.?004");

    /** What the three bones of a limb are called, and what all are called where they are only numbered. */
    private record Limb(String upper, String lower, String end, String any) {}

    private static final Limb LEG = new Limb("thigh upleg upperleg", "shin calf knee lowerleg", "foot ankle", "leg");
    private static final Limb ARM = new Limb("upperarm", "forearm lowerarm elbow", "hand wrist", "arm");

    private final List<Bone> bones;
    private final List<NameWords> words;
    private final BitSet carriesSkin = new BitSet();
    private final Map<BodyJoint, Integer> found = new EnumMap<>(BodyJoint.class);

    private JointFinder(Rig rig) {
        bones = rig.skeleton().bones();
        words = bones.stream().map(bone -> NameWords.of(bone.name())).toList();
        rig.joints().forEach(joint -> carriesSkin.set(joint.bone()));
    }

    /** The bone of each joint that the rig has. Those that are given stand, and their neighbours are looked for from them. */
    static Map<BodyJoint, Integer> find(Rig rig, Map<BodyJoint, Integer> given) {
        JointFinder finder = new JointFinder(rig);
        finder.found.putAll(given);
        for (Side side : Side.values()) {
            finder.findLimb(side, side.arm(), ARM);
            finder.findLimb(side, side.leg(), LEG);
            finder.findToe(side);
        }
        finder.findHead();
        finder.findHips();
        finder.findSpine();
        return finder.found;
    }

    private void findLimb(Side side, List<BodyJoint> joints, Limb limb) {
        IntPredicate onSide = bone -> words.get(bone).isOn(side);
        IntPredicate numbered = onSide.and(called(limb.any));
        int end = settle(
                joints.get(2),
                plainest(onSide.and(called(limb.end))),
                first(numbered.and(bone -> above(bone).filter(numbered).count() == 2)));
        int lower = settle(joints.get(1), highest(end, called(limb.lower)), nearest(end, numbered));
        settle(joints.get(0), highest(lower, called(limb.upper)), nearest(lower, numbered));
    }

    private void findToe(Side side) {
        int foot = boneOf(side.leg().getLast());
        IntPredicate child = bone -> foot >= 0 && bones.get(bone).parent() == foot;
        settle(side.toe(), first(child.and(called("toe toes ball"))), first(child.and(called("foot leg"))));
    }

    private void findHead() {
        IntPredicate neck = called("neck");
        settle(
                BodyJoint.HEAD,
                plainest(called("head")),
                first(named(RIGIFY_HEAD)),
                first(neck.and(bone -> nearest(bone, neck) >= 0)));
    }

    /** They are the lowest bone that carries both legs and the head. */
    private void findHips() {
        int left = boneOf(BodyJoint.LEFT_THIGH);
        int right = boneOf(BodyJoint.RIGHT_THIGH);
        int head = boneOf(BodyJoint.HEAD);
        settle(
                BodyJoint.HIPS,
                nearest(left, bone -> carries(bone, right) && (head < 0 || carries(bone, head))),
                first(called("hips hip pelvis")));
    }

    private void findSpine() {
        int head = boneOf(BodyJoint.HEAD);
        int hips = boneOf(BodyJoint.HIPS);
        int neck = settle(BodyJoint.NECK, highest(head, called("neck").or(named(RIGIFY_NECK))));
        IntPredicate overHips = bone -> hips < 0 || carries(hips, bone);
        settle(BodyJoint.CHEST, nearest(neck < 0 ? head : neck, overHips.and(called("chest spine torso ribcage"))));
    }

    /** Gives a joint the first of the guesses that is a bone, unless it has one, and returns its bone or -1. */
    private int settle(BodyJoint joint, int... guesses) {
        IntStream.of(guesses).filter(bone -> bone >= 0).findFirst().ifPresent(bone -> found.putIfAbsent(joint, bone));
        return boneOf(joint);
    }

    private int boneOf(BodyJoint joint) {
        return found.getOrDefault(joint, -1);
    }

    private IntPredicate called(String anyOf) {
        String[] wanted = anyOf.split(" ", -1);
        return bone -> carriesSkin.get(bone)
                && words.get(bone).hasAny(wanted)
                && !words.get(bone).hasAny(HELPERS);
    }

    private IntPredicate named(Pattern name) {
        return bone -> name.matcher(bones.get(bone).name()).matches();
    }

    private int first(IntPredicate test) {
        return IntStream.range(0, bones.size()).filter(test).findFirst().orElse(-1);
    }

    /** Of those that match, the first with the fewest words, so {@code head} and not {@code Knight_Head}. */
    private int plainest(IntPredicate test) {
        return IntStream.range(0, bones.size())
                .filter(test)
                .boxed()
                .min(Comparator.comparingInt(bone -> words.get(bone).all().size()))
                .orElse(-1);
    }

    private int nearest(int below, IntPredicate test) {
        return above(below).filter(test).findFirst().orElse(-1);
    }

    private int highest(int below, IntPredicate test) {
        return above(below).filter(test).min().orElse(-1);
    }

    private boolean carries(int ancestor, int bone) {
        return above(bone).anyMatch(each -> each == ancestor);
    }

    private IntStream above(int bone) {
        return IntStream.iterate(
                        bone, each -> each >= 0, each -> bones.get(each).parent())
                .skip(1);
    }
}
