package dev.colonnade.gameplay.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @AutoClose
    private final Engine engine =
            Engine.builder(Simulation.builder("ui")).display(Display.NONE).open();

    private final Ui ui = new Ui(engine);

    @ParameterizedTest
    @CsvSource({
        "1280,720,1,1",
        "1280,800,1,1",
        "1920,1080,1,1.5",
        "3440,1440,1,2",
        "640,960,1,0.5",
        "1280,720,1.5,1.5",
        "2560,1440,0.75,1.5"
    })
    void anchorsAndSizesFollowTheWindowAndTheScale(int width, int height, float scale, float unit) {
        Widget first = ui.add(box(100, 40).anchor(Anchor.TOP_LEFT, 10, 20));
        Widget last = ui.add(box(100, 40).anchor(Anchor.BOTTOM_RIGHT, 10, 20));
        Widget middle = ui.add(box(100, 40).width(Size.share(0.5f)));

        resize(width, height, scale);

        assertThat(first.bounds()).isEqualTo(new Rect(10 * unit, 20 * unit, 100 * unit, 40 * unit));
        assertThat(last.bounds().right()).isCloseTo(width - 10 * unit, within(0.01f));
        assertThat(last.bounds().bottom()).isCloseTo(height - 20 * unit, within(0.01f));
        assertThat(middle.bounds().x()).isCloseTo(width / 4f, within(0.01f));
        assertThat(middle.bounds().centerY()).isCloseTo(height / 2f, within(0.01f));
    }

    @Test
    void noticesKeepBelowWhatIsInTheirCornerButStayInTheUpperHalf() {
        Widget map = box(200, 150).anchor(Anchor.TOP_RIGHT, 10, 10);
        ui.add(Panel.column(map).width(Size.share(1)).height(Size.share(1)));
        ui.add(box(200, 300).anchor(Anchor.TOP_LEFT, 0, 0));
        ui.notify(Notice.of("Saved"));
        assertThat(ui.notices.bounds().y()).isEqualTo(168);

        map.height(Size.share(0.9f));
        assertThat(ui.notices.bounds().y()).isEqualTo(360);
        map.hide();
        assertThat(ui.notices.bounds().y()).isEqualTo(20);
    }

    @Test
    void aChoiceIsAsTallAsItsLongestOption() {
        Widget brief = ui.add(new Choice("Pick", List.of("a", "b")).width(Size.of(400)));
        Widget wordy = ui.add(new Choice("Pick", List.of("a", "word ".repeat(20))).width(Size.of(400)));

        assertThat(wordy.bounds().height()).isGreaterThan(2 * brief.bounds().height());
    }

    @Test
    void aPanelFitsItsChildrenAndClosesTheGapOfAHiddenOne() {
        Widget top = box(100, 30);
        Widget low = box(60, 20);
        Widget panel = ui.add(
                Panel.column(top, low).gap(5).padding(10).align(Panel.Align.END).anchor(Anchor.TOP_LEFT, 0, 0));
        assertThat(panel.bounds()).isEqualTo(new Rect(0, 0, 120, 75));
        assertThat(low.bounds()).isEqualTo(new Rect(50, 45, 60, 20));

        top.hide();

        assertThat(panel.bounds()).isEqualTo(new Rect(0, 0, 80, 40));
    }

    @Test
    void aRowGivesItsSpareRoomToWhatGrowsAndLeavesOutWhatIsAnchored() {
        Widget grows = box(10, 10).grow();
        Widget end = box(50, 30);
        Widget pinned = box(8, 8).anchor(Anchor.BOTTOM_RIGHT, 2, 2);
        ui.add(Panel.row(grows, pinned, end).gap(10).width(Size.of(300)).anchor(Anchor.TOP_LEFT, 0, 0));

        assertThat(grows.bounds()).isEqualTo(new Rect(0, 10, 240, 10));
        assertThat(end.bounds()).isEqualTo(new Rect(250, 0, 50, 30));
        assertThat(pinned.bounds()).isEqualTo(new Rect(290, 20, 8, 8));
    }

    @Test
    void textWrapsInsteadOfLeavingItsRow() {
        Label label = new Label("word");
        Widget row = ui.add(Panel.row(box(50, 5), label).width(Size.of(200)));
        float line = label.bounds().height();

        label.setText("word ".repeat(12));

        assertThat(label.bounds().right()).isCloseTo(row.bounds().right(), within(0.01f));
        assertThat(row.bounds().height()).isEqualTo(label.bounds().height()).isGreaterThan(3 * line);
    }

    @ParameterizedTest
    @CsvSource({"1280,800,1", "800,600,1.5", "1920,1080,0.75"})
    void aLongListGivesWaySoThatItsMenuStaysInTheWindow(int width, int height, float scale) {
        ScrollList list = new ScrollList();
        list.set(IntStream.range(0, 60).boxed().toList(), number -> new Button("Row " + number));
        Button back = new Button("Back");
        Panel menu = ui.add(Panel.column(new Label("Title"), list, back).card(), Modal.MENU);

        resize(width, height, scale);

        assertThat(menu.bounds().y()).isPositive();
        assertThat(back.bounds().y()).isGreaterThan(list.bounds().bottom());
        assertThat(back.bounds().bottom()).isLessThan(height);
    }

    @Test
    void aWidgetHasOnePlace() {
        Panel inner = Panel.column();
        Panel outer = Panel.column(inner);

        assertThatThrownBy(() -> inner.add(outer)).hasMessageContaining("not inside itself");
        assertThatThrownBy(() -> ui.add(inner)).hasMessageContaining("only one place");
    }

    private void resize(int width, int height, float scale) {
        engine.setViewSize(width, height);
        ui.setScale(scale);
        engine.fixedFrame();
    }

    private static Widget box(float width, float height) {
        return new Image(null).size(width, height);
    }
}
