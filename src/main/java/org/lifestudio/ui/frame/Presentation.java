package org.lifestudio.ui.frame;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.lifestudio.ui.page.Page;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** A presentation takes the whole screen. Esc ends it, and so does asking for a page of the panel. */
final class Presentation {
    private static final String FULL_SCREEN_HINT = "View, Full screen goes back to the window";

    private final Variable<Boolean> on = new Variable<>(false);
    private boolean wasFullScreen;

    Presentation(Stage stage, Value<Optional<Page>> page) {
        on.onChange((was, now) -> {
            wasFullScreen = now ? stage.isFullScreen() : wasFullScreen;
            stage.setFullScreenExitHint(now ? "" : FULL_SCREEN_HINT);
            stage.setFullScreen(now || wasFullScreen);
        });
        stage.setFullScreenExitHint(FULL_SCREEN_HINT);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        // A page that is asked for ends it, even one that was open already.
        page.onInvalidated(() -> on.set(false));
        stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (on.get() && event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                on.set(false);
            }
        });
    }

    Variable<Boolean> on() {
        return on;
    }
}
