package dev.colonnade.gameplay.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;

/** Shows dialogs one after another. */
final class Dialogs {
    private record Asked(Dialog dialog, CompletableFuture<Integer> answer) {}

    private final Ui ui;
    private final Deque<Asked> waiting = new ArrayDeque<>();
    private boolean open;

    Dialogs(Ui ui) {
        this.ui = ui;
    }

    CompletableFuture<Integer> ask(Dialog dialog) {
        Asked asked = new Asked(dialog, new CompletableFuture<>());
        waiting.add(asked);
        showNext();
        return asked.answer;
    }

    void cancelWaiting() {
        List<Asked> dropped = List.copyOf(waiting);
        waiting.clear();
        dropped.forEach(asked -> asked.answer.cancel(false));
    }

    private void showNext() {
        waiting.removeIf(asked -> asked.answer.isDone());
        if (open || waiting.isEmpty()) {
            return;
        }
        Asked asked = waiting.remove();
        int[] chosen = {-1};
        Panel box = Panel.row().card().gap(20).align(Panel.Align.START);
        fill(box, asked.dialog, index -> {
            chosen[0] = index;
            box.hide();
        });
        box.onUpdate(() -> box.setShown(!asked.answer.isDone()));
        open = true;
        ui.popUp(box, new Modal(asked.dialog.pauses(), false, false, List.of()), () -> {
            open = false;
            if (chosen[0] < 0) {
                asked.answer.cancel(false);
            } else {
                asked.answer.complete(chosen[0]);
            }
            showNext();
        });
    }

    private void fill(Panel box, Dialog dialog, IntConsumer choose) {
        ScrollList content = new ScrollList();
        if (!dialog.speaker().isEmpty()) {
            content.add(new Label(dialog.speaker())
                    .fontStyle(FontStyle.PLAIN.withBold(true))
                    .color(UiColor.Role.ACCENT));
        }
        content.add(new ScrollList(new Label(dialog.text())), Panel.column().height(Size.of(4)));
        List<String> choices = dialog.choices().isEmpty() ? List.of(ui.translate("Continue")) : dialog.choices();
        for (int i = 0; i < choices.size(); i++) {
            int index = i;
            content.add(new Button(choices.get(i), () -> choose.accept(index)));
        }
        if (dialog.portrait() != null) {
            box.add(new Image(dialog.portrait()).size(112, 112));
        }
        box.add(content.grow()).anchor(Anchor.BOTTOM, 0, 32).width(Size.of(760));
    }
}
