package dev.colonnade.net.internal;

import dev.colonnade.net.Intent;
import dev.colonnade.net.Protocol;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.FlatRecord;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.yaml.Spelling;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A protocol with its records looked up and its names checked. Nobody changes it, so any thread may read it. */
public final class Schema {
    /**
     * A record that is sent.
     *
     * @param form only to make blanks from
     * @param references those of its fields that hold entities
     * @param plain the others
     */
    public record Shared(
            FlatState form, BitSet fields, BitSet references, BitSet plain, boolean isPrivate, boolean isPredicted) {}

    /** {@code subject} is its first field that is an entity, or -1. */
    public record Notice(FlatEvent form, boolean isPrivate, int subject) {}

    /** {@code ranged} has the field of each of the rule's ranges. */
    public record Accepted(Intent<?> rule, FlatEvent form, List<Integer> ranged, List<Integer> owned) {}

    private final Protocol protocol;
    private final List<Shared> shares;
    private final List<Notice> notices;
    private final List<Accepted> intents;

    /** @throws IllegalArgumentException if the protocol names what is not there */
    public Schema(Protocol protocol) {
        this.protocol = protocol;
        shares = protocol.shares().stream().map(this::shared).toList();
        notices = protocol.notices().stream().map(Schema::notice).toList();
        intents = protocol.intents().stream().map(Schema::accepted).toList();
        if (intents.stream().map(intent -> intent.rule().type()).distinct().count() < intents.size()) {
            throw new IllegalArgumentException("The protocol accepts one event as two intents");
        }
    }

    public Protocol protocol() {
        return protocol;
    }

    public List<Shared> shares() {
        return shares;
    }

    public List<Notice> notices() {
        return notices;
    }

    public List<Accepted> intents() {
        return intents;
    }

    /** The index of a share of all the record's fields, a public one if there is any; or -1. */
    public int wholeShareOf(Class<? extends Record> type) {
        List<Protocol.Share> all = protocol.shares();
        int shared = all.indexOf(new Protocol.Share(type, List.of(), false));
        return shared >= 0 ? shared : all.indexOf(new Protocol.Share(type, List.of(), true));
    }

    /** A line for each thing that both sides must agree on. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>(
                List.of("game " + protocol.game(), "an update every " + protocol.updateSteps() + " steps"));
        protocol.entityClasses().forEach(type -> lines.add("class " + type.getSimpleName()));
        shares.forEach(share -> lines.add(
                (share.isPrivate() ? "private " : "shared ") + describe(share.form()) + " " + share.fields()));
        notices.forEach(notice -> lines.add("event " + describe(notice.form())));
        intents.forEach(
                intent -> lines.add((intent.rule().isPredicted() ? "steering " : "intent ") + describe(intent.form())));
        return lines;
    }

    public byte[] fingerprint() {
        return sha256(String.join("\n", describe()));
    }

    public static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static String describe(FlatRecord record) {
        return record.fields().stream()
                .map(field -> field.name() + ":" + field.type())
                .collect(Collectors.joining(",", record.name() + "{", "}"));
    }

    private Shared shared(Protocol.Share share) {
        FlatState form = FlatState.of(share.type());
        boolean isPredicted = share.fields().isEmpty() && protocol.predicted().contains(share.type());
        if (form.isResource() && (share.isPrivate() || isPredicted)) {
            throw new IllegalArgumentException(
                    share.type().getSimpleName() + " is a resource, which has no owner. Share it with all.");
        }
        BitSet fields = new BitSet();
        fields.set(0, form.fields().size(), share.fields().isEmpty());
        for (String name : share.fields()) {
            int[] named = IntStream.range(0, form.fields().size())
                    .filter(field -> (form.fields().get(field).name() + ".").startsWith(name + "."))
                    .toArray();
            if (named.length == 0) {
                throw noSuchField(form, name, "field", _ -> true);
            }
            IntStream.of(named).forEach(fields::set);
        }
        BitSet references = new BitSet();
        fields.stream()
                .filter(field -> form.fields().get(field).holdsEntities())
                .forEach(references::set);
        BitSet plain = (BitSet) fields.clone();
        plain.andNot(references);
        return new Shared(form, fields, references, plain, share.isPrivate(), isPredicted);
    }

    private static Notice notice(Protocol.Share event) {
        FlatEvent form = FlatEvent.of(event.type());
        int subject = IntStream.range(0, form.fields().size())
                .filter(field -> isEntity(form.fields().get(field)))
                .findFirst()
                .orElse(-1);
        return new Notice(form, event.isPrivate(), subject);
    }

    private static Accepted accepted(Intent<?> rule) {
        FlatEvent form = FlatEvent.of(rule.type());
        Predicate<FlatRecord.Field> isNumber =
                field -> !Double.isNaN(Fields.numberOf(form, form.fields().indexOf(field)));
        return new Accepted(
                rule,
                form,
                rule.ranges().stream()
                        .map(range -> indexOf(form, range.field(), "number", isNumber))
                        .toList(),
                rule.ownedFields().stream()
                        .map(field -> indexOf(form, field, "entity", Schema::isEntity))
                        .toList());
    }

    private static boolean isEntity(FlatRecord.Field field) {
        return field.holdsEntities() && field.sizeBytes() > 0;
    }

    private static int indexOf(FlatRecord form, String name, String kind, Predicate<FlatRecord.Field> isOfKind) {
        return form.fields().stream()
                .filter(field -> field.name().equals(name) && isOfKind.test(field))
                .map(form.fields()::indexOf)
                .findFirst()
                .orElseThrow(() -> noSuchField(form, name, kind, isOfKind));
    }

    private static IllegalArgumentException noSuchField(
            FlatRecord form, String name, String kind, Predicate<FlatRecord.Field> isOfKind) {
        List<String> valid = form.fields().stream()
                .filter(isOfKind)
                .map(FlatRecord.Field::name)
                .toList();
        return new IllegalArgumentException(
                "%s has no %s '%s'. %s".formatted(form.name(), kind, name, Spelling.advice(name, valid)));
    }
}
