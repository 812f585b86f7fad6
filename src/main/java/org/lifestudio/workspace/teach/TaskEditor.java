package org.lifestudio.workspace.teach;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.file.DraftReader;
import org.lifestudio.learn.file.TaskDraft;
import org.lifestudio.learn.file.TaskReader;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.file.TaskWriter;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.file.PatternSaver;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.learn.StepSession;
import org.lifestudio.workspace.learn.TaskTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/**
 * Makes a task of the board in front. While the task's preview is in front, it goes on using the board that the preview
 * was made of. The form's fields are {@link DraftSettings}.
 */
public final class TaskEditor {

    private static final FileChoosers.FileType TASKS =
            new FileChoosers.FileType("Life Studio task", List.of(TaskReader.EXTENSION));
    private static final int MOST_REMEMBERED = 200;

    private record Written(DraftFields fields, TaskDraft draft, String text) {}

    /** The name of the file that a tab's task is in, and the title that it was saved under, unless it has only been opened. */
    private record TaskFile(String name, Optional<String> savedTitle) {}

    /** The tab that a preview was made of, and how far the preview's cells lie from that tab's. */
    private record Preview(TaskSource source, Tab board, Cell offset) {}

    private final Tabs tabs;
    private final TaskTab task;
    private final Preferences preferences;
    private final FileChoosers choosers;
    private final Jobs jobs;
    private final Notices notices;
    private final Variable<Map<String, DraftLayout>> layouts;
    private final Map<String, TaskFile> files = new HashMap<>();
    private @Nullable Preview preview;

    public TaskEditor(
            Tabs tabs, TaskTab task, Preferences preferences, FileChoosers choosers, Jobs jobs, Notices notices) {
        this.tabs = tabs;
        this.task = task;
        this.preferences = preferences;
        this.choosers = choosers;
        this.jobs = jobs;
        this.notices = notices;
        layouts = new Variable<>(Map.of(preferences.get(DraftSettings.TAB), DraftSettings.layout(preferences)));
        if (!preferences.get(DraftSettings.FILE).isEmpty()) {
            files.put(
                    preferences.get(DraftSettings.TAB),
                    new TaskFile(preferences.get(DraftSettings.FILE), Optional.empty()));
        }
    }

    /** Chooses the goal, with a number that suits it. */
    public void chooseAim(TaskDraft.Aim aim) {
        if (aim != preferences.get(DraftSettings.AIM)) {
            preferences.set(DraftSettings.AIM, aim);
            preferences.set(DraftSettings.NUMBER, (long) aim.usualNumber());
        }
    }

    /** Returns the area, target and model answer of the task that is being made. */
    public Value<DraftLayout> layout() {
        return Value.computed(
                () -> board().map(this::layoutOf).orElse(DraftLayout.NONE),
                layouts,
                task.inFront(),
                tabs.active().tabs());
    }

    /** Makes the selection the area. */
    public void setArea() {
        withSelection(DraftLayout::withArea);
    }

    /** Makes the selection the target. */
    public void setTarget() {
        withSelection(DraftLayout::withTarget);
    }

    /** Makes what is drawn in the preview the model answer. */
    public void setAnswer() {
        Preview shown = preview;
        StepSession session = previewSession().orElse(null);
        if (shown == null || session == null) {
            notices.problem("Press Try it, and draw the answer in the preview first.");
            return;
        }
        session.onceCaughtUp(() -> {
            Pattern changes = session.now().changes().moved(shown.offset.x(), shown.offset.y());
            change(shown.board, layout -> layout.withAnswer(changes));
            session.check();
        });
    }

    public void clear(BiFunction<DraftLayout, Pattern, DraftLayout> part) {
        board().ifPresent(tab -> change(tab, layout -> part.apply(layout, Pattern.EMPTY)));
    }

    public void tryOut() {
        write(false, this::showPreview);
    }

    /** Checks the task and its model answer, and then saves it. */
    public void save() {
        write(
                true,
                (tab, written) -> choosers.chooseToSave(
                                "Save the task", suggestedName(tab, written.fields.title()), List.of(TASKS))
                        .ifPresent(file -> jobs.save(
                                "Saving the task",
                                progress -> {
                                    String text = TaskWriter.textFor(file, written.draft, written.text);
                                    SafeFile.writeText(file, text);
                                    return text;
                                },
                                text -> {
                                    change(tab, layout -> layout.savedAs(text, written.draft.frame()));
                                    remember(tab, file, Optional.of(written.fields.title()), written.fields);
                                    showPreview(tab, written);
                                    notices.tell("Saved " + file.getFileName()
                                            + ". Give that file to your pupils, or put it in their folder of tasks.");
                                })));
    }

    /** Returns whether the tab in front is the board of a task that has a file, and has no file of its own. */
    public boolean isOnSavedTask() {
        return files.containsKey(tabs.active().get().id())
                && tabs.active().get().origin().file() == null;
    }

    /** Returns whether the form holds words that are in no file, which {@link #edit} and {@link #startNew} would replace. */
    public boolean hasUnsavedFields() {
        DraftFields fields = DraftFields.in(preferences);
        return !fields.isBlank() && !fields.toString().equals(preferences.get(DraftSettings.KEPT_FIELDS));
    }

    /** Empties the form, and parts the board from the task that was made of it. */
    public void startNew() {
        DraftFields.BLANK.fill(preferences);
        board().ifPresent(tab -> {
            files.remove(tab.id());
            change(tab, old -> DraftLayout.NONE);
            tabs.show(tab.slot());
        });
    }

    /** Opens a saved task's board in a tab, and fills the form with the rest. */
    public void edit() {
        choosers.chooseToOpen("Edit a task", TASKS)
                .ifPresent(file ->
                        jobs.open("Opening " + file.getFileName(), progress -> DraftReader.read(file), draft -> {
                            Tab tab = tabs.factory().create(draft.world(), Origin.named("Board of " + draft.title()));
                            tabs.add(tab);
                            tab.camera().frame(draft.frame());
                            change(tab, none -> draft.layout());
                            DraftFields.of(draft).fill(preferences);
                            remember(tab, file, Optional.empty(), DraftFields.in(preferences));
                        }));
    }

    /** A new title after a save is taken for a second task, and so is not offered the file of the first. */
    private String suggestedName(Tab tab, String title) {
        return Optional.ofNullable(files.get(tab.id()))
                .filter(file -> file.savedTitle.stream().allMatch(title::equals))
                .map(TaskFile::name)
                .map(name -> TASKS.stemOf(name).orElse(name))
                .orElse(PatternSaver.suggestedName(Origin.named(title)));
    }

    private Optional<StepSession> previewSession() {
        Preview shown = preview;
        return task.session()
                .filter(session -> shown != null && session.visit().source().equals(shown.source));
    }

    private Optional<Tab> board() {
        Tab front = tabs.active().get();
        if (!front.holdsTask()) {
            return Optional.of(front);
        }
        return previewSession()
                .map(session -> preview)
                .map(Preview::board)
                .filter(tabs.loaded().get()::contains);
    }

    private DraftLayout layoutOf(Tab tab) {
        return layouts.get().getOrDefault(tab.id(), DraftLayout.NONE);
    }

    private void change(Tab tab, UnaryOperator<DraftLayout> change) {
        Map<String, DraftLayout> changed = new HashMap<>(layouts.get());
        changed.put(tab.id(), change.apply(layoutOf(tab)));
        layouts.set(changed);
        store(tab);
    }

    private void store(Tab tab) {
        DraftSettings.store(preferences, tab, layoutOf(tab));
        preferences.set(
                DraftSettings.FILE,
                Optional.ofNullable(files.get(tab.id())).map(TaskFile::name).orElse(""));
    }

    private void withSelection(BiFunction<DraftLayout, Pattern, DraftLayout> part) {
        Tab front = tabs.active().get();
        Pattern selected = front.selection().area();
        if (front.holdsTask() || selected.isEmpty()) {
            notices.problem("First select the cells on the task's own board, with the Select tool.");
        } else if (selected.bounds()
                .filter(box -> Math.max(box.width(), box.height()) > TaskDraft.LONGEST_SIDE)
                .isPresent()) {
            notices.problem("A task's board may have at most " + TaskDraft.LONGEST_SIDE + " cells a side.");
        } else {
            change(front, layout -> part.apply(layout, selected));
            front.selection().deselect();
        }
    }

    /** Writes the task's text. A preview leaves the model answer out, so that a wrong one can be replaced there. */
    private void write(boolean withAnswer, BiConsumer<Tab, Written> then) {
        Tab tab = board().orElse(null);
        if (tab == null) {
            notices.problem("Go to the tab with the task's board first.");
            return;
        }
        CompletionStage<Snapshot> shown = tab.controller().pause();
        DraftFields fields = DraftFields.in(preferences);
        DraftLayout layout = withAnswer ? layoutOf(tab) : layoutOf(tab).withAnswer(Pattern.EMPTY);
        jobs.run(
                "Checking the task",
                progress -> {
                    TaskDraft draft = fields.on(Jobs.await(shown).world(), layout);
                    return new Written(fields, draft, TaskWriter.text(draft, progress));
                },
                written -> then.accept(tab, written));
    }

    private void showPreview(Tab tab, Written written) {
        TaskSource source = TaskSource.of(written.text, "The preview");
        Box own = written.draft.frame();
        Box centred = source.task().steps().get(0).board().frame();
        preview = new Preview(source, tab, new Cell(own.x() - centred.x(), own.y() - centred.y()));
        task.tryOut(source);
    }

    private void remember(Tab tab, Path file, Optional<String> savedTitle, DraftFields kept) {
        files.put(tab.id(), new TaskFile(String.valueOf(file.getFileName()), savedTitle));
        store(tab);
        preferences.set(DraftSettings.KEPT_FIELDS, kept.toString());
        preferences.set(
                Setting.SAVED_TASKS,
                Stream.concat(
                                Stream.of(file.toAbsolutePath().toString()),
                                preferences.get(Setting.SAVED_TASKS).stream())
                        .distinct()
                        .limit(MOST_REMEMBERED)
                        .toList());
    }
}
