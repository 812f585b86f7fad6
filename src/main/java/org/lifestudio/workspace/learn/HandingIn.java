package org.lifestudio.workspace.learn;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.format.write.PatternOutput;
import org.lifestudio.learn.file.WorkFile;
import org.lifestudio.learn.marking.Answer;
import org.lifestudio.learn.work.Work;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.workspace.file.PatternSaver;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.user.Notices;

/** Saves what a pupil gives the teacher: all of their work, or the drawing of one puzzle. */
public final class HandingIn {
    private static final FileChoosers.FileType WORK =
            new FileChoosers.FileType("Life Studio work", List.of(WorkFile.EXTENSION));
    private static final FileChoosers.FileType PATTERN = new FileChoosers.FileType("Pattern", List.of("rle"));

    private final TaskTab task;
    private final Pupils pupils;
    private final FileChoosers choosers;
    private final Jobs jobs;
    private final Notices notices;

    public HandingIn(TaskTab task, Pupils pupils, FileChoosers choosers, Jobs jobs, Notices notices) {
        this.task = task;
        this.pupils = pupils;
        this.choosers = choosers;
        this.jobs = jobs;
        this.notices = notices;
    }

    public void saveAll() {
        withLatestWork(pupil -> {
            if (pupil.tasks().isEmpty()) {
                notices.tell("There is nothing to hand in yet. Start a lesson or a puzzle.");
                return;
            }
            String text = WorkFile.text(pupil.withOpenTask(""));
            save("Hand in all your work", pupil.name(), WORK, (file, progress) -> SafeFile.writeText(file, text));
        });
    }

    /** Does what Save means in a task: it saves a puzzle's drawing, and in a lesson all the work. */
    public void save(StepSession session) {
        Visit visit = session.visit();
        if (!visit.isByPupil()) {
            notices.tell("Nothing is saved from here. Open a copy to save this board.");
        } else if (!Answer.fitsPatternFile(visit.task())) {
            saveAll();
        } else {
            withLatestWork(pupil -> {
                PatternFile answer = Answer.patternFile(
                        pupil,
                        visit.work().get(),
                        session.now().step().board().with(session.now().drawing()));
                save("Save your answer", visit.task().title() + " - " + pupil.name(), PATTERN, (file, progress) -> {
                    if (!PatternOutput.formatOf(file).equals(Format.RLE)) {
                        throw new LifeException("An answer must be saved as an .rle file.");
                    }
                    PatternOutput.save(answer, file, progress);
                });
            });
        }
    }

    private void withLatestWork(Consumer<Work> then) {
        pupils.withNamedPupil(named -> task.onceCaughtUp(() ->
                pupils.current().get().map(work -> work.savedAt(Instant.now())).ifPresent(then)));
    }

    private void save(String title, String name, FileChoosers.FileType type, BiConsumer<Path, Progress> writer) {
        choosers.chooseToSave(title, PatternSaver.suggestedName(Origin.named(name)), List.of(type))
                .ifPresent(file -> jobs.save(
                        "Saving " + file.getFileName(),
                        progress -> {
                            writer.accept(file, progress);
                            return file;
                        },
                        saved -> notices.tell("Saved " + saved.getFileName() + ". Give that file to your teacher.")));
    }
}
