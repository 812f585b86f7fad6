package org.lifestudio.ui.control;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.lifestudio.workspace.value.Value;

/** Small things that many parts of the window do to their nodes. */
public final class Nodes {
    private Nodes() {}

    /** Shows or hides a node. A hidden node takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void showWhen(Node node, Value<Boolean> shown) {
        shown.subscribe(now -> show(node, now));
    }

    public static void showWhen(Node node, ObservableValue<Boolean> shown) {
        showWhen(node, FxValues.of(shown));
    }

    /** Returns a holder that is empty until its content is first wanted, and only then builds it. */
    public static StackPane builtWhen(Value<Boolean> wanted, Supplier<? extends Node> content) {
        StackPane holder = new StackPane();
        wanted.subscribe(now -> {
            if (now && holder.getChildren().isEmpty()) {
                holder.getChildren().add(content.get());
            }
        });
        return holder;
    }

    /** Styles and lays out a node where it will be shown, and takes it out again unseen, so that its first showing is quick. */
    public static void rehearse(Pane place, Node node) {
        place.getChildren().add(node);
        node.applyCss();
        place.layout();
        place.getChildren().remove(node);
    }

    /** Gives a button the solid accent while it is the one to press next. Only one such button is in view at a time. */
    public static void lead(Node button, boolean leads) {
        if (!leads) {
            button.getStyleClass().remove("accent");
        } else if (!button.getStyleClass().contains("accent")) {
            button.getStyleClass().add("accent");
        }
    }

    public static void enableWhen(Node node, Value<Boolean> enabled) {
        enabled.subscribe(now -> node.setDisable(!now));
    }

    /** Returns whether the node is in a window that is showing. */
    public static Value<Boolean> onScreen(Node node) {
        return FxValues.of(node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false));
    }

    /** Gives a control its accessible name and its tooltip. */
    public static void describe(Control control, String name, String tooltip) {
        control.setAccessibleText(name);
        control.setTooltip(new Tooltip(tooltip));
    }

    /** Gives a button its action and its tooltip. Its text is its accessible name. */
    public static void wire(Button button, String tooltip, Runnable action) {
        describe(button, button.getText(), tooltip);
        button.setOnAction(event -> action.run());
    }

    /** Handles some key presses before the node, or a list or a field in it, can keep them for itself. */
    public static void takeKey(Node node, Predicate<KeyEvent> wanted, EventHandler<KeyEvent> handler) {
        node.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (wanted.test(event)) {
                event.consume();
                handler.handle(event);
            }
        });
    }

    /**
     * Moves the focus from a node to the next control or the one before, as Tab does. Only a move by key shows the focus
     * ring.
     */
    public static void tabFrom(Node node, boolean backwards) {
        boolean needsControl = node instanceof TextArea; // A text area types a plain Tab.
        node.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, backwards, needsControl, false, false));
    }

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** Returns a menu item whose text is shown as it is: an underscore is not taken for a mnemonic. */
    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Returns an address from which JavaFX reads that text as a style sheet. */
    public static String inlineSheet(String css) {
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }

    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF);
    }

    public static void fill(Region region, int argb) {
        region.setBackground(Background.fill(colour(argb)));
    }

    /** Fills a combo box with choices, and picks the first. */
    public static <T> void offer(ComboBox<T> box, T[] choices, Function<T, String> title) {
        box.getItems().setAll(choices);
        box.setValue(choices[0]);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : title.apply(choice);
            }

            @Override
            public T fromString(String text) {
                return box.getValue();
            }
        });
    }
}
