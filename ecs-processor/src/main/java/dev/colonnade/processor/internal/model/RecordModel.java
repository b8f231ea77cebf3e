package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.internal.model.Member.Leaf;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * A component, resource, state or event.
 *
 * @param name its declared name
 * @param kind one of {@link Marker#RECORDS}
 */
public record RecordModel(TypeElement element, String name, Marker kind, Member.Branch root) {
    /**
     * What is stored as one component: a state's field, or any other record whole.
     *
     * @param name its key in the bag
     * @param component the component record that it is, if it is one
     */
    public record Part(String name, Member member, @Nullable TypeElement component) {}

    public ClassName className() {
        return ClassName.get(element);
    }

    public ClassName generated(Generated type) {
        return type.nameFor(element);
    }

    public boolean isState() {
        return kind == Marker.STATE;
    }

    public List<Part> parts() {
        if (!isState()) {
            return List.of(new Part(name, root, element));
        }
        return root.children().stream().map(RecordModel::partFor).toList();
    }

    /** The index of the part that a member lies in. The top of a state lies in none. */
    public int partOf(Member member) {
        return isState()
                ? root.children().stream()
                        .map(Member::name)
                        .toList()
                        .indexOf(member.path().getFirst())
                : 0;
    }

    /** A leaf's column within its part. */
    public int columnOf(Leaf leaf) {
        return parts().get(partOf(leaf)).member().leaves().indexOf(leaf);
    }

    /** Whether a member is the whole of a state, which has to be read and written part by part. */
    public boolean spansParts(Member member) {
        return isState() && member.path().isEmpty();
    }

    private static Part partFor(Member field) {
        boolean isComponent = field.shape() instanceof Shape.Struct struct
                && Marker.COMPONENT.isOn(struct.type())
                && RecordReader.declaredName(struct.type(), Marker.COMPONENT).equals(field.name());
        return new Part(field.name(), field, isComponent ? ((Shape.Struct) field.shape()).type() : null);
    }
}
