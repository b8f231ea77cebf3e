package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.internal.frame.InstanceBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TintTest {
    private final TestFrame frame = new TestFrame();

    @RegisterExtension
    final Stage stage = new Stage();

    TintTest() {
        frame.meshes.add(square(GREY));
    }

    @Test
    void aTintMultipliesTheBaseColourOfItsOwnRowWhateverTheBlocksAround() {
        place(block(), -3, 3);
        TestBlock tinted = block();
        place(tinted, -3, 0).tinted(1, 0, 0);
        place(tinted, 100, 0).tinted(0, 0, 1);
        place(tinted, 0, 0).tinted(0.2f, 0.6f, 1.4f);
        place(block(), 3, 0);
        place(block(), 3, -3).tinted(0, 1, 0);
        stage.draw(frame)
                .shows(-3, 3, GREY)
                .shows(-3, 0, RED)
                .shows(0, 0, new Color(0.1f, 0.3f, 0.7f))
                .shows(3, 0, GREY)
                .shows(3, -3, GREEN);
    }

    @Test
    void theLastRowOfAFullBlockHasItsTint() {
        TestBlock block = block();
        for (int row = 1; row < InstanceBlock.ROWS; row++) {
            place(block, 100, 0).tinted(1, 0, 0);
        }
        place(block, 0, 0).tinted(0, 0, 1);
        stage.draw(frame).shows(0, 0, BLUE);
    }

    @Test
    void aTintEndsWithTheLastFrameThatHasIt() {
        place(block(), 0, 0).tinted(1, 0, 0);
        stage.draw(frame).shows(0, 0, RED);
        frame.blocks.clear();
        place(block(), 0, 0);
        stage.draw(frame).shows(0, 0, GREY);
    }

    @Test
    void tintsTakeNoMemoryUntilABlockHasThem() {
        TestBlock block = block();
        for (int row = 0; row < InstanceBlock.ROWS; row++) {
            place(block, 100, 0);
        }
        long untinted = stage.bytesHeldFor(frame);
        block.tinted(1, 0, 0);
        assertThat(stage.bytesHeldFor(frame) - untinted).isGreaterThan(InstanceBlock.ROWS * 3 * Float.BYTES);
    }

    @ParameterizedTest
    @CsvSource({"NaN", "-1", "-Infinity", "-0.0"})
    void aValueThatIsNoAmountOfLightCountsAsZero(float value) {
        place(block(), 0, 0).tinted(value, 1, value);
        stage.draw(frame).shows(0, 0, GREEN).shows(3, 3, Color.BLACK);
    }

    @Test
    void anInfiniteTintIsAsBrightAsAHugeOne() {
        TestBlock block = block();
        place(block, -2, 0).tinted(Float.POSITIVE_INFINITY, 0, 0);
        place(block, 2, 0).tinted(1e30f, 0, 0);
        Picture picture = stage.draw(frame);
        assertThat(picture.shows(-2, 0, picture.rgb(2, 0)).red(-2, 0)).isEqualTo(255);
    }

    private TestBlock block() {
        TestBlock block = new TestBlock();
        frame.blocks.add(block);
        return block;
    }

    private static TestBlock place(TestBlock block, float x, float y) {
        return block.add(0, at(x, y, 0), at(x, y, 0));
    }
}
