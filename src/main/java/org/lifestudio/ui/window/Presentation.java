package org.lifestudio.ui.window;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.lifestudio.ui.panel.Page;

/** A presentation takes the whole screen. Esc ends it, and so does asking for a page of the panel. */
final class Presentation {
    private static final String FULL_SCREEN_HINT = "F11 leaves full screen";

    private final ObjectProperty<Boolean> on = new SimpleObjectProperty<>(false);
    private boolean wasFullScreen;

    Presentation(Stage stage, ObservableValue<Optional<Page>> page) {
        on.subscribe((was, now) -> {
            wasFullScreen = now ? stage.isFullScreen() : wasFullScreen;
            stage.setFullScreenExitHint(now ? "" : FULL_SCREEN_HINT);
            stage.setFullScreen(now || wasFullScreen);
        });
        stage.setFullScreenExitHint(FULL_SCREEN_HINT);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        page.subscribe((was, now) -> on.set(false));
        stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (on.get() && event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                on.set(false);
            }
        });
    }

    ObjectProperty<Boolean> on() {
        return on;
    }
}
