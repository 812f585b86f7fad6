package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Soup;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.job.Job;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;

/**
 * Presses everything at random while a large soup runs, and opens, closes, saves and switches tabs. After each round it
 * quits and starts again, and every tab must have the start, the edits and the generation that it had.
 *
 * <p>{@code -Dmonkey.minutes=10} makes it a long run, which also prints the heap in use. {@code -Dmonkey.seed} picks
 * other presses.
 */
class MonkeyTest extends WindowFixture {
    private static final int PRESSES_A_ROUND = 120;
    private static final int PRESSES_A_SAVE = 30;
    private static final int LEAST_ROUNDS = 3;
    private static final Grid LARGE = Grid.torus(1024, 1024);
    private static final List<KeyCode> KEYS =
            keys("ENTER SPACE BACK_SPACE DELETE ESCAPE TAB LEFT RIGHT UP DOWN HOME END"
                    + " D E F J K L M O P S T X Y F1 F2 F4 F5 F6 F7 F8 F9");
    private static final List<KeyCode> SHORTCUTS = keys(
            "A C G K N O R S V W X Y Z Z Z SPACE BACK_SPACE TAB DIGIT1 DIGIT2 DIGIT3 DIGIT4 DIGIT5 EQUALS MINUS DIGIT0");
    private static final List<String> TEXTS = List.of(
            "+", "-", "]]]", "[[[", ">", "<", "0", "1", "300", "2^40", "-7", "B2/S", "B3/S2-i34q", "gun", "é\\");
    private static final List<String> FILES = List.of("a.rle", "b.mc.gz", "c.cells", "d.png", "missing/e.lif");

    /** The model holds what each tab had when it was last in memory, by the tab's id. */
    private final Map<String, Recording> model = new HashMap<>();

    private final SplittableRandom random = new SplittableRandom(Long.getLong("monkey.seed", 1));

    @Test
    void nothingThrowsOrFreezesAndTheWindowStillWorks() {
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(Long.getLong("monkey.minutes", 0));
        for (int round = 1; round <= LEAST_ROUNDS || System.nanoTime() - end < 0; round++) {
            runASoup();
            for (int press = 0; press < PRESSES_A_ROUND; press++) {
                pressSomething();
                Fx.run(stage::show); // The keys may have found Quit, which here only hides the window.
                if (press % PRESSES_A_SAVE == 0) {
                    saveAndCompare();
                }
            }
            if (round > LEAST_ROUNDS) {
                report(round);
            }
            restartAndCompare();
        }
        tidy();
        given(Pictures.BLINKER);
        user.click("_Run", "Next generation");
        expectCells(filled(1, -1, 1, 3));
    }

    private void runASoup() {
        user.hurry();
        tidy();
        given(LARGE, new Soup(LARGE.box(), 0.35, random.nextLong()).cells());
        Fx.run(() -> {
            active.get().pace().set(Pace.DEFAULT.withDelay(0));
            preferences.set(Setting.REDUCE_MOTION, false);
            active.controller().play();
        });
        choosers.willChoose(folder.resolve(pick(FILES)));
    }

    private void pressSomething() {
        switch (random.nextInt(11)) {
            case 0, 1, 2, 3 -> {
                pointAtAControl();
                user.click();
            }
            case 4 -> {
                pointAtAControl();
                user.wheel(random.nextInt(-3, 4));
            }
            case 5 -> {
                pointAtTheBoard();
                user.holding(
                        pick(List.of(MouseButton.PRIMARY, MouseButton.PRIMARY, MouseButton.MIDDLE)),
                        this::pointAtTheBoard);
            }
            case 6, 7 -> user.press(pick(KEYS));
            case 8 -> user.shortcut(pick(SHORTCUTS));
            case 9 -> user.shiftShortcut(pick(List.of(KeyCode.T, KeyCode.TAB)));
            default -> user.type(pick(TEXTS));
        }
    }

    /** Saves in the middle of whatever is going on, and at once moves on. The file must hold a board that was shown. */
    private void saveAndCompare() {
        tidy();
        // A save that an earlier press began would take the file that is lined up for this one.
        Fx.expect(() -> assertThat(workspace.jobs().listed().get()).allMatch(Job::isStoppable));
        Fx.run(() -> {
            if (active.get().holdsTask()) {
                tabs.addBlank(); // In a task, Save hands in the answer.
            }
        });
        choosers.forget();
        Path file = choosers.willChoose(folder.resolve("saved-" + random.nextLong() + ".mc"));
        CompletionStage<Snapshot> shown = Fx.get(() -> {
            closeOtherWindows(); // A job that has just ended may have asked a question.
            Tab tab = active.get();
            boolean running = tab.board().snapshot().isRunning();
            CompletionStage<Snapshot> paused = tab.controller().pause();
            press(KeyCode.S, true);
            if (running) {
                tab.controller().play();
            }
            press(pick(List.of(KeyCode.Z, KeyCode.W, KeyCode.TAB, KeyCode.N, KeyCode.DIGIT5)), false);
            return paused;
        });
        if (shown.toCompletableFuture().join().hasDiedOut()) {
            expectShown("Save it empty…");
            Fx.run(() -> ((ButtonBase) User.find("Save it empty…")).fire());
        }
        Fx.expect(() -> assertThat(file).as(this::whatIsOnShow).exists());
        assertThat(PatternInput.read(file, RuleSearch.BUILT_IN, Progress.NONE)
                        .document()
                        .world())
                .isEqualTo(shown.toCompletableFuture().join().world());
        choosers.willChoose(random.nextBoolean() ? file : folder.resolve(pick(FILES)));
    }

    private String whatIsOnShow() {
        return Window.getWindows().stream()
                        .map(each -> each instanceof Stage dialog ? dialog.getTitle() : each.toString())
                        .toList()
                + " " + workspace.notices().showing().get() + " "
                + workspace.jobs().listed().get().stream().map(Job::title).toList() + " "
                + stage.getScene().getFocusOwner();
    }

    private void restartAndCompare() {
        tidy();
        Fx.run(() -> press(KeyCode.Q, false));
        Fx.expect(() -> assertThat(stage.isShowing()).isFalse());
        List<Tab> inMemory = Fx.get(() -> tabs.loaded().get());
        quit();
        inMemory.forEach(tab -> model.put(tab.id(), tab.controller().latest().recording()));
        List<String> row =
                Fx.get(this::storedTabs).stream().map(RecoverySlot::id).toList();
        launch();
        // With no stored tab, a launch starts from a soup.
        List<RecoverySlot> slots = row.isEmpty() ? List.of() : Fx.get(this::storedTabs);
        assertThat(slots).map(RecoverySlot::id).isEqualTo(row);
        for (RecoverySlot slot : slots) {
            CompletableFuture<Tab> shown = new CompletableFuture<>();
            Fx.run(() -> tabs.show(slot, shown::complete));
            Recording back = shown.orTimeout(30, TimeUnit.SECONDS)
                    .join()
                    .controller()
                    .latest()
                    .recording();
            Recording was = model.get(slot.id());
            assertThat(back.course()).isEqualTo(was.course());
            assertThat(back.generation()).isEqualTo(was.generation());
        }
    }

    /** Leaves out a task's tab, which is made afresh from the pupil's work. DrawingModelTest holds that to its model. */
    private List<RecoverySlot> storedTabs() {
        return tabs.headers().get().stream()
                .map(Tabs.Header::slot)
                .filter(slot -> tabs.loaded().get().stream()
                        .noneMatch(tab -> tab.holdsTask() && tab.slot().equals(slot)))
                .toList();
    }

    /** Presses a key with Ctrl, and lets no frame pass before the next key. */
    private void press(KeyCode key, boolean shift) {
        User.find("#board").fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, true, false, false));
    }

    private void pointAtTheBoard() {
        user.point(Fx.get(() -> somewhereIn(stage.getScene().lookup("#board"))));
    }

    /** Points at a random control of the topmost window or popup. */
    private void pointAtAControl() {
        user.point(Fx.get(() -> {
            Window top = Window.getWindows().stream()
                    .filter(window -> !(window instanceof Tooltip))
                    .reduce((under, over) -> over)
                    .orElseThrow();
            List<Node> controls = User.descendants(top.getScene().getRoot())
                    .filter(node -> node.isFocusTraversable()
                            || Stream.of("menu-item", "menu", "tab", "list-cell")
                                    .anyMatch(node.getStyleClass()::contains))
                    .filter(node -> !"quit".equals(node.getId()))
                    .toList();
            return somewhereIn(controls.isEmpty() ? top.getScene().getRoot() : pick(controls));
        }));
    }

    private Point2D somewhereIn(Node node) {
        Bounds box = node.getLayoutBounds();
        return node.localToScreen(random.nextDouble() * box.getWidth(), random.nextDouble() * box.getHeight());
    }

    private void tidy() {
        Fx.run(() -> {
            closeOtherWindows();
            workspace.jobs().stopAll();
            paste.cancel();
            stage.setFullScreen(false);
            stage.requestFocus();
            stage.getScene().lookup("#board").requestFocus();
        });
    }

    private void closeOtherWindows() {
        // A menu whose popup alone is hidden still counts as open, and the next click does not open it.
        ((MenuBar) stage.getScene().lookup(".menu-bar")).getMenus().forEach(Menu::hide);
        List.copyOf(Window.getWindows()).stream()
                .filter(window -> window != stage)
                .forEach(Window::hide);
    }

    private void report(int round) {
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        long history = active.controller().latest().timeline().bytes();
        System.out.printf(
                "%d presses: heap %d MB, of which history %d MB%n", round * PRESSES_A_ROUND, heap >> 20, history >> 20);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<KeyCode> keys(String names) {
        return Arrays.stream(names.split(" ")).map(KeyCode::valueOf).toList();
    }
}
