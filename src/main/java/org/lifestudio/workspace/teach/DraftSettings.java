package org.lifestudio.workspace.teach;

import java.util.List;
import java.util.stream.Collectors;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.file.TaskDraft;
import org.lifestudio.learn.goal.Trial;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Preferences;

/** The settings that hold the task being made, so that it outlasts a quit. */
public final class DraftSettings {
    public static final Setting<String> TITLE = Setting.text("draft.title");
    public static final Setting<String> TEXT = Setting.text("draft.text");
    public static final Setting<String> HINTS = Setting.text("draft.hints");
    public static final Setting<String> RIGHT_CHOICE = Setting.text("draft.right");
    public static final Setting<String> WRONG_CHOICES = Setting.text("draft.wrong");
    public static final Setting<TaskDraft.Aim> AIM =
            new Setting<>("draft.aim", TaskDraft.Aim.STILL_LIFE, TaskDraft.Aim::valueOf, TaskDraft.Aim::name);
    public static final Setting<Long> NUMBER = Setting.number("draft.number", 2, 1, Trial.LAST_GENERATION);

    /** The most cells that may be changed, or 0 for no limit. */
    public static final Setting<Long> BUDGET = Setting.number("draft.budget", 0, 0, Integer.MAX_VALUE);

    /** What the fields above held when they were last saved or filled from a file. */
    static final Setting<String> KEPT_FIELDS = Setting.text("draft.kept");

    /** The id of the tab whose layout was changed last. The settings below are that layout. */
    static final Setting<String> TAB = Setting.text("draft.tab");

    /** The name of the task file that was made of that tab, or an empty text. */
    static final Setting<String> FILE = Setting.text("draft.file");

    private static final Setting<Pattern> AREA = cells("draft.area");
    private static final Setting<Pattern> TARGET = cells("draft.target");
    private static final Setting<Pattern> ANSWER = cells("draft.answer");
    private static final Setting<Pattern> FRAME_CORNERS = cells("draft.frame");
    private static final Setting<String> SAVED = Setting.text("draft.saved");

    private DraftSettings() {}

    static DraftLayout layout(Preferences stored) {
        return new DraftLayout(
                stored.get(AREA),
                stored.get(TARGET),
                stored.get(ANSWER),
                stored.get(FRAME_CORNERS).bounds(),
                stored.get(SAVED));
    }

    static void store(Preferences stored, Tab tab, DraftLayout layout) {
        stored.set(TAB, tab.id());
        stored.set(AREA, layout.area());
        stored.set(TARGET, layout.target());
        stored.set(ANSWER, layout.answer());
        stored.set(
                FRAME_CORNERS,
                layout.frame()
                        .map(box -> Pattern.of(List.of(box.corner(), new Cell(box.right() - 1, box.bottom() - 1))))
                        .orElse(Pattern.EMPTY));
        stored.set(SAVED, layout.saved());
    }

    private static Setting<Pattern> cells(String key) {
        return new Setting<>(
                key,
                Pattern.EMPTY,
                text -> Pattern.of(java.util.regex.Pattern.compile("(-?\\d{1,18}),(-?\\d{1,18})")
                        .matcher(text)
                        .results()
                        .map(pair -> new Cell(Long.parseLong(pair.group(1)), Long.parseLong(pair.group(2))))
                        .toList()),
                pattern -> pattern.cells().stream()
                        .map(cell -> cell.x() + "," + cell.y())
                        .collect(Collectors.joining(" ")));
    }
}
