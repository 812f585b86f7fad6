package org.lifestudio.workspace.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.work.TaskWork;
import org.lifestudio.learn.work.Work;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Setting;
import org.lifestudio.storage.SharedProgress;
import org.lifestudio.storage.TabRecord;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.Preferences;

/**
 * Converts the progress of an earlier release, which everyone at the computer shared, into the work of one pupil. The
 * drawings that were kept in tabs become that pupil's too.
 */
public final class FirstPupil {
    private final DataDirectory home;
    private final Tabs tabs;
    private final Preferences preferences;
    private final List<RecoverySlot> slots;
    private final RecoverySlot front;

    public FirstPupil(DataDirectory home, Tabs tabs, Preferences preferences) {
        this.home = home;
        this.tabs = tabs;
        this.preferences = preferences;
        front = tabs.active().get().slot();
        slots = Stream.concat(
                        tabs.closed().slots().get().stream(),
                        tabs.headers().get().stream().map(Tabs.Header::slot))
                .sorted(Comparator.comparing(front::equals))
                .toList();
    }

    /** Stores the pupil, if there is such progress. Call it in a job, and what it returns on the workspace's thread. */
    Runnable migrate() {
        SharedProgress progress = home.sharedProgress().orElse(null);
        if (progress == null) {
            return () -> {};
        }
        Work work = progress.work();
        List<RecoverySlot> taken = new ArrayList<>();
        for (RecoverySlot slot : slots) {
            Work before = work;
            Optional<Work> after = progress.taskIn(slot).flatMap(place -> withDrawing(before, place, slot));
            after.ifPresent(with -> taken.add(slot));
            work = after.orElse(before);
        }
        try {
            home.pupils().save(work);
            home.deleteSharedProgress();
        } catch (LifeException readOnly) {
            // The next launch tries again, and autosave tells the user that the folder cannot be written.
            return () -> {};
        }
        return () -> {
            progress.folder().ifPresent(folder -> preferences.set(Setting.TASK_FOLDER, folder));
            preferences.set(Setting.TASK_IN_FRONT, taken.contains(front));
            taken.forEach(tabs::discard);
        };
    }

    /** Returns the work with a tab's drawing. A tab that holds anything else, such as a later generation, stays a tab. */
    private static Optional<Work> withDrawing(Work work, String place, RecoverySlot slot) {
        try {
            TaskSource source = TaskSource.at(place);
            TaskWork task = work.on(source.name());
            int index = Math.min(task.left(), source.task().steps().size() - 1);
            Step step = source.task().steps().get(index);
            UnaryOperator<Pattern> allowed = step.activity() instanceof Activity.Drawing
                    ? step.board()::fitted
                    : any -> step.board().cells();
            return slot.read()
                    .map(recording -> recording.course().drawn())
                    .filter(world -> task.step(index).drawing().isEmpty()
                            && world.equals(step.board().with(allowed.apply(world.pattern()))))
                    .map(world -> work.with(task.with(index, done -> done.withDrawing(world.pattern()))))
                    .map(with -> slot.tab().place() instanceof TabRecord.Open ? with.withOpenTask(place) : with);
        } catch (LifeException taskGone) {
            return Optional.empty();
        }
    }
}
