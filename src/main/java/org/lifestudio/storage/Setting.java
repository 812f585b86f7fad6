package org.lifestudio.storage;

import java.util.List;
import java.util.function.Function;
import org.lifestudio.render.Theme;
import org.lifestudio.simulation.Pace;

/** One remembered choice. Keys and spellings are a stored format: add to them, but never change one. */
public record Setting<T>(String key, T initial, Function<String, T> reader, Function<T, String> writer) {
    public static final Setting<Theme> THEME =
            new Setting<>("theme", Theme.NEON, text -> Theme.called(text).orElseThrow(), Theme::id);
    public static final Setting<Long> DELAY = number("delay", Pace.DEFAULT.delayMillis(), 0, Pace.LONGEST_DELAY);
    static final Setting<Long> GENERATIONS_PER_STEP = number("generationsPerStep", 1, 1, Pace.MOST_GENERATIONS);
    static final Setting<Long> STOP_AFTER = number("stopAfter", 0, 0, Long.MAX_VALUE);
    public static final Setting<Boolean> STOP_WHEN_SETTLED = flag("stopWhenSettled", true);
    public static final Setting<Long> DENSITY = number("density", 30, 1, 100);
    public static final Setting<Long> HISTORY_MEGABYTES = number("historyMegabytes", 256, 1, 1 << 20);
    public static final Setting<Boolean> NEWBORN = flag("newborn", true);
    public static final Setting<Boolean> GRID_LINES = flag("gridLines", true);
    public static final Setting<Boolean> LABELS = flag("labels", true);
    public static final Setting<Boolean> AGES = flag("ages", false);
    public static final Setting<Boolean> TRAILS = flag("trails", false);
    public static final Setting<Boolean> ICONS = flag("icons", true);
    public static final Setting<Boolean> EXPLAIN = flag("explain", false);
    static final Setting<Boolean> FOLLOW = flag("follow", false);
    public static final Setting<Boolean> REDUCE_MOTION = flag("reduceMotion", false);
    public static final Setting<Boolean> SIDE_PANEL = flag("sidePanel", false);
    public static final Setting<String> PANEL_PAGE = text("panelPage");
    /** The side panel's width, in ems. */
    public static final Setting<Long> PANEL_WIDTH = number("panelWidth", 28, 1, 1000);

    public static final Setting<Boolean> MAP = flag("map", true);
    public static final Setting<Boolean> PERFORMANCE = flag("performanceCounters", false);
    public static final Setting<Boolean> WELCOMED = flag("welcomed", false);
    public static final Setting<Long> TEXT_SIZE = number("textSize", 13, 1, 100);
    public static final Setting<Boolean> CHART = flag("chart", true);
    public static final Setting<Boolean> CHART_CHANGES = flag("chartTurnover", false);
    public static final Setting<Boolean> PREVIEW_OUTCOME = flag("previewOutcome", true);
    public static final Setting<Long> WINDOW_WIDTH = number("windowWidth", 1280, 1, 1 << 16);
    public static final Setting<Long> WINDOW_HEIGHT = number("windowHeight", 800, 1, 1 << 16);
    public static final Setting<Boolean> WINDOW_MAXIMISED = flag("windowMaximised", false);
    public static final Setting<List<String>> RECENT_FILES = list("recentFiles");
    public static final Setting<List<String>> COLLECTIONS = list("collections");

    /** The folder of a teacher's tasks, or an empty text. */
    public static final Setting<String> TASK_FOLDER = text("taskFolder");

    /** The task files that were saved here, in which marking looks for the tasks that answers name. */
    public static final Setting<List<String>> SAVED_TASKS = list("savedTasks");

    public static final Setting<Boolean> TASK_IN_FRONT = flag("taskInFront", false);

    /** The program that runs Python scripts. While it is empty, Python is sought on the PATH. */
    public static final Setting<String> PYTHON = text("python");

    /** The titles of the exports that the last quit stopped. */
    public static final Setting<List<String>> STOPPED_EXPORTS = list("stoppedExports");

    public static Setting<String> text(String key) {
        return new Setting<>(key, "", text -> text, text -> text);
    }

    static Setting<Boolean> flag(String key, boolean initial) {
        return new Setting<>(
                key, initial, text -> valid(text.equals("true"), text.matches("true|false")), String::valueOf);
    }

    public static Setting<Long> number(String key, long initial, long least, long most) {
        Function<String, Long> reader = text -> {
            long value = Long.parseLong(text);
            return valid(value, value >= least && value <= most);
        };
        return new Setting<>(key, initial, reader, String::valueOf);
    }

    /** Makes a setting for a list of texts. They are separated by NUL, the one character that no path can hold. */
    private static Setting<List<String>> list(String key) {
        return new Setting<>(
                key,
                List.of(),
                text -> text.isEmpty() ? List.of() : List.of(text.split("\0", -1)),
                texts -> String.join("\0", texts));
    }

    private static <T> T valid(T value, boolean allowed) {
        if (!allowed) {
            throw new IllegalArgumentException("a setting has a value that is not allowed");
        }
        return value;
    }
}
