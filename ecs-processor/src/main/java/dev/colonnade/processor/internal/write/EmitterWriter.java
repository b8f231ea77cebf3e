package dev.colonnade.processor.internal.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.internal.model.Generated;
import dev.colonnade.processor.internal.model.Member;
import dev.colonnade.processor.internal.model.Member.Content;
import dev.colonnade.processor.internal.model.Member.Leaf;
import dev.colonnade.processor.internal.model.RecordModel;
import java.util.List;
import java.util.stream.Collectors;

/** Writes an event's {@code Emitter}. It keeps nothing of its own, so one on a remote sink suits any number of threads. */
final class EmitterWriter {
    private final RecordModel event;
    private final List<Member> fields;
    private final NameAllocator names = new NameAllocator();

    EmitterWriter(RecordModel event) {
        this.event = event;
        fields = event.root().children();
        fields.forEach(field -> names.newName(field.name()));
    }

    TypeSpec.Builder emitter() {
        String target = names.newName("target");
        TypeSpec.Builder type = TypeSpec.classBuilder(event.generated(Generated.EMITTER))
                .addModifiers(FINAL)
                .addSuperinterface(Engine.EMITTER);
        String payload = fields.stream().map(field -> ", " + field.name()).collect(Collectors.joining());
        Specs.wrapping(type, Engine.EVENT_SINK, "sink", PUBLIC)
                .addMethod(withPayload(Specs.publicMethod("emit"))
                        .addJavadoc("Broadcasts the event, and returns whether it was queued.\n")
                        .addStatement("return send(false, 0$L)", payload)
                        .build())
                .addMethod(withPayload(Specs.publicMethod("emitTo").addParameter(long.class, target))
                        .addJavadoc("Sends the event to one entity, which misses it if it is dead by then.\n")
                        .addStatement("return send(true, this.sink.reference($N)$L)", target, payload)
                        .build())
                .addMethod(send(target));
        return Specs.forGames(type, event, Generated.EMITTER, "Emits {@link $T}.");
    }

    /** Converts every value first, so that a bad one throws before any room is claimed. */
    private MethodSpec send(String target) {
        String targeted = names.newName("targeted");
        String at = names.newName("at");
        String end = names.newName("end");
        MethodSpec.Builder send = withPayload(MethodSpec.methodBuilder("send")
                .addModifiers(PRIVATE)
                .addParameter(boolean.class, targeted)
                .addParameter(long.class, target));
        int leafCount = event.root().leaves().size();
        CodeBlock.Builder length = CodeBlock.builder().add("$L", leafCount);
        CodeBlock.Builder puts = CodeBlock.builder();
        if (event.root().hasBoxed()) {
            puts.addStatement("int $N = $L", end, leafCount);
        }
        for (Member field : fields) {
            for (Leaf leaf : field.leaves()) {
                String local = names.newName("leaf" + leaf.index());
                CodeBlock value = Encoding.select(field, CodeBlock.of("$N", field.name()), leaf);
                if (leaf.isBoxed()) {
                    send.addStatement(
                            "$T $N = $L",
                            Object.class,
                            local,
                            Encoding.pack(event.generated(Generated.TYPE), leaf, value));
                    length.add(" + $T.wordsOf($N)", Engine.EVENT_SINK, local);
                    puts.addStatement("$1N = this.sink.putPacked($2N, $3L, $1N, $4N)", end, at, leaf.index(), local);
                } else {
                    send.addStatement("long $N = $L", local, word(leaf, value));
                    puts.addStatement("this.sink.put($N + $L, $N)", at, leaf.index(), local);
                }
            }
        }
        return send.addStatement("int $N = this.sink.claim($N, $N, $L)", at, targeted, target, length.build())
                .beginControlFlow("if ($N == $T.FULL)", at, Engine.EVENT_SINK)
                .addStatement("return false")
                .endControlFlow()
                .addCode(puts.build())
                .addStatement("this.sink.commit($N)", at)
                .addStatement("return true")
                .build();
    }

    private static CodeBlock word(Leaf leaf, CodeBlock value) {
        return leaf.content() == Content.ENTITY
                ? CodeBlock.of("this.sink.reference($L)", value)
                : Encoding.toCanonicalWord(leaf.content(), value);
    }

    private MethodSpec.Builder withPayload(MethodSpec.Builder method) {
        fields.forEach(field -> method.addParameter(field.type(), field.name()));
        return method.returns(boolean.class);
    }
}
