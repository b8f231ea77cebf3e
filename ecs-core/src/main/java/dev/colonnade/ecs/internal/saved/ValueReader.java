package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and checks packed values, one after another. A value's <em>tree</em> is what {@link Json#of} takes, with a number that
 * JSON lacks as a string such as "NaN".
 */
public final class ValueReader {
    static final int MAX_JSON_DEPTH = 100;

    private static final Form LONG = new Form.Scalar(Shape.Scalar.LONG);

    private final byte[] bytes;
    private final ByteSource in;
    private final References references;

    /** A record with no fields takes no bytes, so only this bounds the lists of them. */
    private long elementsLeft;

    public ValueReader(byte[] bytes, References references) {
        this.bytes = bytes;
        this.references = references;
        in = new ByteSource(bytes);
        elementsLeft = bytes.length + (1L << 16);
    }

    /** The bytes as a boxed {@link Leaf} packs them. It throws unless they are exactly one value. */
    public static byte @Nullable [] only(Form form, byte[] bytes) {
        ValueReader reader = new ValueReader(bytes, References.HANDLES);
        byte[] packed = reader.packed(form);
        reader.in.checkEnd();
        return packed;
    }

    /** The next value, as it is in a column. */
    public long word(Leaf leaf) {
        long word = in.word(leaf.primitive().sizeBytes());
        return leaf.shape() == Shape.Scalar.CHAR ? (char) word : word;
    }

    /** The next value, as a boxed {@link Leaf} packs it. */
    public byte @Nullable [] packed(Form form) {
        int start = in.position();
        skip(form, 1);
        boolean empty = in.position() - start <= Integer.BYTES
                && IntStream.range(start, in.position()).allMatch(at -> bytes[at] == 0);
        return empty ? null : Arrays.copyOfRange(bytes, start, in.position());
    }

    public @Nullable Object tree(Form form) {
        return switch (form) {
            case Form.Scalar scalar -> scalar(scalar.type());
            case Form.Simple simple -> simple == Form.Simple.STRING ? in.text() : json(0);
            case Form.Choice choice -> constant(choice);
            case Form.OrNull nullable -> in.flag() ? tree(nullable.present()) : null;
            case Form.ListOf list -> list(() -> tree(list.element()));
            case Form.MapOf map -> map(() -> tree(map.value()));
            case Form.Struct struct -> {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                struct.fields().forEach(field -> fields.put(field.name(), tree(field.form())));
                fields.remove("");
                yield fields;
            }
        };
    }

    /** Throws unless the bytes are exactly this many values. */
    void check(Form form, int count) {
        skip(form, count);
        in.checkEnd();
    }

    /** Passes over values, in bulk where any bits are a value. */
    private void skip(Form form, int count) {
        if (form instanceof Form.Scalar(Shape.Scalar type)
                && type != Shape.Scalar.BOOLEAN
                && type != Shape.Scalar.ENTITY) {
            in.skip((long) count * type.primitive().sizeBytes());
            return;
        }
        for (int i = 0; i < count; i++) {
            if (form instanceof Form.ListOf list) {
                skip(list.element(), elements());
            } else if (form == Form.Simple.STRING) {
                in.skip((long) Character.BYTES * in.count(Character.BYTES));
            } else {
                tree(form);
            }
        }
    }

    private @Nullable Object scalar(Shape.Scalar type) {
        if (type == Shape.Scalar.BOOLEAN) {
            return in.flag();
        }
        long word = in.word(type.primitive().sizeBytes());
        return switch (type) {
            case CHAR -> String.valueOf((char) word);
            case FLOAT -> real(Float.intBitsToFloat((int) word));
            case DOUBLE -> real(Double.longBitsToDouble(word));
            case ENTITY -> {
                if (word < 0) {
                    throw new SaveException("an entity's handle is " + word);
                }
                yield references.show(word);
            }
            default -> word;
        };
    }

    private static Object real(Number number) {
        return Double.isFinite(number.doubleValue()) ? number : number.toString();
    }

    private String constant(Form.Choice choice) {
        long ordinal = in.word(Short.BYTES);
        if (ordinal < 0 || ordinal >= choice.constants().size()) {
            throw new SaveException("there is no constant number " + ordinal + " in " + choice.text());
        }
        return choice.constants().get((int) ordinal);
    }

    private @Nullable Object json(int depth) {
        if (depth > MAX_JSON_DEPTH) {
            throw new SaveException("JSON is nested more than " + MAX_JSON_DEPTH + " deep");
        }
        int kind = (int) in.word(1);
        return switch (kind) {
            case 0 -> null;
            case 1 -> in.flag();
            case 2 -> tree(LONG);
            case 3 -> {
                double real = Double.longBitsToDouble(in.int64());
                if (!Double.isFinite(real)) {
                    throw new SaveException("a number in JSON is " + real);
                }
                yield real;
            }
            case 4 -> in.text();
            case 5 -> list(() -> json(depth + 1));
            case 6 -> map(() -> json(depth + 1));
            default -> throw new SaveException("there is no kind of JSON value number " + kind);
        };
    }

    private Object list(Supplier<@Nullable Object> element) {
        List<@Nullable Object> list = new ArrayList<>();
        for (int left = elements(); left > 0; left--) {
            list.add(element.get());
        }
        return list;
    }

    private Object map(Supplier<@Nullable Object> member) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int left = elements(); left > 0; left--) {
            map.put(in.text(), member.get());
        }
        return map;
    }

    private int elements() {
        int count = in.count(0);
        elementsLeft -= count;
        if (elementsLeft < 0) {
            throw new SaveException("a list claims " + count + " elements, which its bytes cannot hold");
        }
        return count;
    }
}
