package org.lifestudio.ui.action;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import javafx.scene.input.KeyCombination;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.model.Studio;

/** Every action of a window, by the menu that it belongs to. */
public final class Actions {
    /** What only the window itself can do. */
    public interface Window {
        void showHelp();

        void showTab(String id);

        void identify();

        void takeCensus();

        void toggleFullScreen();

        void close();
    }

    private final Map<String, List<Action>> groups = new LinkedHashMap<>();
    private final Map<String, Action> byId = new HashMap<>();

    public Actions(Studio studio, Window window, Dialogs questions) {
        groups.put("Run", RunActions.of(studio, questions));
        groups.put("Edit", new EditActions(studio).all());
        groups.put("View", ViewActions.of(studio, window));
        groups.put("File", FileActions.of(studio, window));
        groups.values().forEach(group -> group.forEach(action -> byId.put(action.id(), action)));
    }

    public Map<String, List<Action>> groups() {
        return groups;
    }

    /** Loads the FXML file named after a controller, and makes each control that is named after an action into it. */
    public Parent load(Object controller) {
        Class<?> type = controller.getClass();
        FXMLLoader loader = new FXMLLoader(type.getResource(type.getSimpleName() + ".fxml"));
        loader.setControllerFactory(wanted -> controller);
        try {
            Parent root = loader.load();
            loader.getNamespace().forEach((id, control) -> {
                Action action = byId.get(id);
                if (action != null) {
                    ActionControls.adopt(action, control);
                }
            });
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<Action> withKey(Predicate<KeyCombination> pressed) {
        return byId.values().stream()
                .filter(action -> action.keys().stream().anyMatch(pressed))
                .findFirst();
    }
}
