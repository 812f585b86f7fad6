package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.lifestudio.render.Viewport;
import org.lifestudio.workspace.tab.ActiveTab;

/**
 * Works a window with real mouse and key events. A control is named by a CSS selector or by its text. Like a person, the
 * user sees what came of one key or click before making the next, so a test does not race the board's thread.
 */
final class User {
    private final Robot robot = Fx.get(Robot::new);
    private final Scene scene;
    private final ActiveTab active;
    private boolean waitsForTheBoard = true;

    User(Scene scene, ActiveTab active) {
        this.scene = scene;
        this.active = active;
    }

    /** Finds a control that is on show, in a popup or dialog before the window under it. Call it on the FX thread. */
    static Node find(String query) {
        List<Window> windows = new ArrayList<>(Window.getWindows());
        Collections.reverse(windows);
        return windows.stream()
                .filter(window -> !(window instanceof Tooltip))
                .flatMap(window -> descendants(window.getScene().getRoot()))
                .filter(node -> query.startsWith("#")
                        ? query.substring(1).equals(node.getId())
                        : query.startsWith(".")
                                ? node.getStyleClass().contains(query.substring(1))
                                : node instanceof Labeled labeled && query.equals(labeled.getText()))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing on show is called " + query));
    }

    /** Returns the node and its descendants that are on show, parents first. */
    static Stream<Node> descendants(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(User::descendants));
    }

    /** Makes the user go on to the next key or click even if the board has not answered the last. */
    void hurry() {
        waitsForTheBoard = false;
    }

    void point(Point2D onScreen) {
        act(() -> robot.mouseMove(onScreen));
    }

    void point(long x, long y) {
        look();
        point(Fx.get(() -> {
            Viewport view = active.camera().viewport();
            return scene.lookup("#board")
                    .localToScreen(view.left(x) + view.scale() / 2, view.top(y) + view.scale() / 2);
        }));
    }

    /** Points at a control, that fraction of its width from its left edge. */
    void point(String query, double along) {
        onControl(query, along, () -> {});
    }

    void click(String... queries) {
        for (String query : queries) {
            onControl(query, 0.5, () -> {
                forgetClicks();
                robot.mouseClick(MouseButton.PRIMARY);
            });
        }
    }

    void click(long x, long y) {
        point(x, y);
        click();
    }

    void click() {
        holding(MouseButton.PRIMARY, () -> {});
    }

    void doubleClick() {
        act(() -> {
            forgetClicks();
            robot.mouseClick(MouseButton.PRIMARY);
            robot.mouseClick(MouseButton.PRIMARY);
        });
    }

    /** Drags through cells that are given as x, y pairs, jumping from each to the next. */
    void drag(long... path) {
        drag(MouseButton.PRIMARY, path);
    }

    void drag(MouseButton button, long... path) {
        point(path[0], path[1]);
        holding(button, () -> {
            for (int i = 2; i < path.length; i += 2) {
                point(path[i], path[i + 1]);
            }
        });
    }

    void holding(MouseButton button, Runnable meanwhile) {
        act(() -> {
            forgetClicks();
            robot.mousePress(button);
        });
        meanwhile.run();
        act(() -> robot.mouseRelease(button));
    }

    /** Presses the keys together, and lets go of them in the same order, as a quick hand does. */
    void roll(KeyCode... keys) {
        Stream.of(keys).forEach(key -> act(() -> robot.keyPress(key)));
        Stream.of(keys).forEach(key -> act(() -> robot.keyRelease(key)));
    }

    void holding(KeyCode key, Runnable meanwhile) {
        act(() -> robot.keyPress(key));
        meanwhile.run();
        act(() -> robot.keyRelease(key));
    }

    /** Turns the wheel away from the user. Monocle's own wheel moves one point a notch, and a real one 40. */
    void wheel(int notches) {
        look();
        Fx.run(() -> {
            Node under = descendants(scene.getRoot())
                    .filter(Node::isHover)
                    .reduce((parent, child) -> child)
                    .orElse(scene.getRoot());
            turnWheel(under, under.screenToLocal(robot.getMousePosition()), notches);
        });
    }

    /** Sends a turn of the wheel to a node. Call it on the FX thread. */
    static void turnWheel(Node over, Point2D inNode, int notches) {
        Point2D at = over.localToScene(inNode);
        double points = 40.0 * notches;
        over.fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                at.getX(),
                at.getY(),
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                points,
                0,
                points,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null));
    }

    void press(KeyCode... inTurn) {
        for (KeyCode key : inTurn) {
            look();
            holding(key, () -> {});
        }
    }

    void shortcut(KeyCode key) {
        holding(KeyCode.CONTROL, () -> press(key));
    }

    void shiftShortcut(KeyCode key) {
        holding(KeyCode.SHIFT, () -> shortcut(key));
    }

    /** Types into the topmost window. Monocle's robot knows only the keys of one keyboard, so this makes the events. */
    void type(String text) {
        look();
        for (String letter : text.split("")) {
            act(() -> {
                Scene top = Window.getWindows().stream()
                        .filter(Stage.class::isInstance)
                        .reduce((under, over) -> over)
                        .orElseThrow()
                        .getScene();
                KeyCode code = letter.equals("\n") ? KeyCode.ENTER : KeyCode.UNDEFINED;
                for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_TYPED, KeyEvent.KEY_RELEASED)) {
                    Event.fireEvent(
                            top.getFocusOwner() == null ? top : top.getFocusOwner(),
                            new KeyEvent(type, letter, "", code, false, false, false, false));
                }
            });
        }
    }

    /** Replaces a field's text and presses Enter, and then Esc to return to the board. */
    void enter(String field, String text) {
        click(field);
        shortcut(KeyCode.A);
        press(KeyCode.DELETE);
        type(text);
        press(KeyCode.ENTER, KeyCode.ESCAPE);
    }

    /** Waits until the window shows what came of every command so far. A running board is not disturbed. */
    void look() {
        CompletableFuture<Void> shown = new CompletableFuture<>();
        Fx.run(() -> {
            if (waitsForTheBoard && !active.snapshot().isRunning()) {
                active.get().board().onceShown(active.controller().recorded(), () -> shown.complete(null));
            } else {
                shown.complete(null);
            }
        });
        Fx.await(shown);
        Fx.run(Fx::layOut);
    }

    /** Points at a control once it is enabled, and acts in the same turn of the FX thread, before it can move. */
    private void onControl(String query, double along, Runnable event) {
        look();
        Fx.expect(() -> {
            Node control = find(query);
            assertThat(control.isDisabled()).as(query + " is disabled").isFalse();
            // A page that has just been filled may take several layouts to settle.
            Point2D place = placeOf(control, along);
            Fx.layOut();
            assertThat(find(query)).isSameAs(control);
            assertThat(placeOf(control, along)).as("the place of " + query).isEqualTo(place);
            robot.mouseMove(place);
            event.run();
        });
        act(() -> {});
    }

    /** Makes the next press a single click. JavaFX counts two quick presses near each other as a double click. */
    private static void forgetClicks() {
        try {
            Field counter = Scene.class.getDeclaredField("clickGenerator");
            counter.setAccessible(true);
            Constructor<?> fresh = counter.getType().getDeclaredConstructor();
            fresh.setAccessible(true);
            for (Window window : Window.getWindows()) {
                counter.set(window.getScene(), fresh.newInstance());
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This JavaFX counts clicks in another way", e);
        }
    }

    /** Sends an event, and waits for what its handlers put off with {@code runLater}. */
    private static void act(Runnable event) {
        Fx.run(event);
        Fx.run(() -> {});
    }

    private static Point2D placeOf(Node node, double along) {
        scrollTo(node);
        Bounds box = node.localToScreen(node.getLayoutBounds());
        return new Point2D(box.getMinX() + along * box.getWidth(), box.getCenterY());
    }

    private static void scrollTo(Node node) {
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane pane) {
                Node content = pane.getContent();
                double y = content.sceneToLocal(node.localToScene(0, 0)).getY();
                pane.setVvalue(y / content.getLayoutBounds().getHeight());
            }
        }
    }
}
