package org.lifestudio.workspace.learn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.marking.Mark;
import org.lifestudio.learn.work.TaskWork;
import org.lifestudio.learn.work.Work;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The one tab that shows a lesson or puzzle. Another task or step takes its place, since the work is kept elsewhere. */
public final class TaskTab {

    private final Tabs tabs;
    private final Pupils pupils;

    private final Questions questions;
    private final Jobs jobs;
    private final Notices notices;
    private final Variable<Optional<StepSession>> open = new Variable<>(Optional.empty());
    private final Variable<Optional<TaskSource>> following = new Variable<>(Optional.empty());
    private final Latest findingFollowing = new Latest();

    /** The newest session, even if its tab has been closed, since its last edits may still be on their way. */
    private @Nullable StepSession newest;

    private boolean presenting;

    /** The copies that the present pupil has opened. They show that pupil's drawings. */
    private final List<RecoverySlot> copies = new ArrayList<>();

    public TaskTab(Tabs tabs, Pupils pupils, Preferences preferences, Questions questions, Jobs jobs, Notices notices) {
        this.tabs = tabs;
        this.pupils = pupils;

        this.questions = questions;
        this.jobs = jobs;
        this.notices = notices;
        tabs.loaded()
                .onChange((was, now) -> open.get()
                        .filter(session -> !now.contains(session.tab()))
                        .ifPresent(this::closed));
        pupils.current().map(pupil -> pupil.map(Work::id)).onChange(this::followPupil);
        keepExplainOff(preferences.variable(Setting.EXPLAIN));
        Tab first = tabs.active().get();
        pupils.onceRead(() -> {
            boolean inFront = preferences.get(Setting.TASK_IN_FRONT)
                    && first.equals(tabs.active().get());
            inFront()
                    .onChange((was, now) -> preferences.set(
                            Setting.TASK_IN_FRONT, now.filter(TaskTab::isPupils).isPresent()));
            if (inFront) {
                pupils.withPupil(pupil -> reopen(pupil, true));
            } else {
                pupils.current().get().ifPresent(pupil -> reopen(pupil, false));
            }
        });
    }

    public Value<Optional<StepSession>> inFront() {
        return Value.computed(
                () -> open.get()
                        .filter(session -> session.tab().equals(tabs.active().get())),
                open,
                tabs.active().tabs());
    }

    /** Returns the attempt at the step in front, which changes with each edit and verdict. */
    public Value<Optional<Attempt>> attemptInFront() {
        return inFront()
                .flatMap(shown -> shown.map(session -> session.attempt().map(Optional::of))
                        .orElse(Value.constant(Optional.empty())));
    }

    /** Returns the session of the task's tab, which may be hidden. */
    public Optional<StepSession> session() {
        return open.get();
    }

    /** Returns the task to offer once this one is done. */
    public Value<Optional<TaskSource>> following() {
        return following;
    }

    public void open(Path file) {
        jobs.open("Opening " + file.getFileName(), progress -> TaskSource.of(file), this::open);
    }

    /** Shows a task at the step where the pupil left it. A lesson that was finished opens at its start. */
    public void open(TaskSource source) {
        if (presenting) {
            showCaughtUp(Visit.afresh(source, Visit.Purpose.PRESENTING), 0);
            return;
        }
        pupils.withPupil(pupil -> onceCaughtUp(() -> {
            StepSession same = open.get()
                    .filter(session ->
                            isPupils(session) && session.visit().source().id().equals(source.id()))
                    .orElse(null);
            if (same == null) {
                begin(source, true, true);
            } else {
                tabs.show(same.tab().slot());
            }
        }));
    }

    /** Shows a task as a pupil will see it, and keeps nothing that is done in it. */
    public void tryOut(TaskSource source) {
        showCaughtUp(Visit.afresh(source, Visit.Purpose.TRYING), 0);
    }

    /**
     * Notes that a presentation begins or ends. What a teacher does there must not become a pupil's work, nor show it, so the
     * task of a pupil with a name is shown afresh, and comes back afterwards.
     */
    public void present(boolean begins) {
        Optional<Work> named =
                pupils.current().get().filter(pupil -> !pupil.name().isEmpty());
        if (begins && named.isPresent()) {
            presenting = true;
            inFront()
                    .get()
                    .filter(TaskTab::isPupils)
                    .ifPresent(session -> showCaughtUp(
                            Visit.afresh(session.visit().source(), Visit.Purpose.PRESENTING),
                            session.now().index()));
        } else if (presenting) {
            presenting = false;
            onceCaughtUp(() -> {
                if (open.get()
                        .filter(session -> session.visit().purpose() == Visit.Purpose.PRESENTING)
                        .isPresent()) {
                    close();
                    named.ifPresent(pupil -> reopen(pupil, true));
                }
            });
        }
    }

    /** Shows a pupil's answer at its first fault. */
    public void review(Mark mark) {
        showCaughtUp(Visit.reviewing(mark), mark.firstFault());
    }

    public void showStep(StepSession from, int index) {
        onceCaughtUp(() -> {
            if (open.get().equals(Optional.of(from))) {
                show(from.visit(), index, true);
            }
        });
    }

    /** Goes to the next step, or after the last to the next task. Returns false if there is none, and closes the tab. */
    public boolean goOn(StepSession from) {
        if (!from.isOnLastStep()) {
            showStep(from, from.now().index() + 1);
        } else if (following.get().isPresent()) {
            following.get().ifPresent(this::open);
        } else {
            close();
            return false;
        }
        return true;
    }

    /** Gives the next hint. After the last one, it offers to show an answer. */
    public void help(StepSession session) {
        if (session.hasAnotherHint()) {
            session.hint();
        } else if (session.work().solved() || session.work().answerShown() || !isPupils(session)) {
            session.showAnswer();
        } else {
            questions.ask(
                    "Show an answer?",
                    "Once you have seen an answer, this will not count as solved, and your teacher can see that.",
                    List.of(new Questions.Answer("_Show it", session::showAnswer)));
        }
    }

    /** Opens the drawing in an ordinary tab, where anything may be done to it. */
    public void openCopy(StepSession session) {
        if (isPupils(session)
                && session.hidesFuture()
                && !session.work().solved()
                && !session.work().answerShown()) {
            notices.tell("A copy would give the answer away. Work this step out first.");
            return;
        }
        session.onceCaughtUp(() -> {
            World drawing =
                    session.tab().board().snapshot().recording().course().drawn();
            Tab copy = tabs.factory()
                    .create(drawing, Origin.named(session.visit().task().title() + " (copy)"));
            copies.add(copy.slot());
            tabs.add(copy);
        });
    }

    /** Runs the work once the pupil's last edits are in their work. */
    public void onceCaughtUp(Runnable then) {
        if (newest == null) {
            then.run();
        } else {
            newest.onceCaughtUp(then);
        }
    }

    public void close() {
        open.get().ifPresent(session -> tabs.close(session.tab().slot()));
    }

    /** Puts the last edits in the work, when the app ends. */
    public void end() {
        if (newest != null) {
            newest.end();
        }
    }

    /** Shows the task that a pupil has open, if there is one. */
    public void reopen(Work pupil, boolean inFront) {
        if (!pupil.openTask().isEmpty()) {
            jobs.quietly(progress -> TaskSource.at(pupil.openTask()), source -> {
                        if (open.get().isEmpty()
                                && pupils.current()
                                        .get()
                                        .filter(now -> now.id().equals(pupil.id()))
                                        .isPresent()) {
                            begin(source, false, inFront);
                        }
                    })
                    .onRefused(why -> {
                        pupils.change(pupil.id(), work -> work.withOpenTask(""));
                        notices.problem("The task that you had open cannot be read. Your work on it is kept. " + why);
                    });
        }
    }

    private void keepExplainOff(Variable<Boolean> explain) {
        Value.onAnyChange(
                () -> {
                    if (explain.get()
                            && inFront()
                                    .get()
                                    .filter(session -> isPupils(session) && session.hidesFuture())
                                    .isPresent()) {
                        explain.set(false);
                        notices.tell("Explain is off in this step, because it would give the answer away.");
                    }
                },
                explain,
                inFront());
    }

    private static boolean isPupils(StepSession session) {
        return session.visit().isByPupil();
    }

    private void begin(TaskSource source, boolean restartIfFinished, boolean inFront) {
        pupils.current().get().ifPresent(pupil -> {
            TaskWork work = pupil.on(source.name());
            int count = source.task().steps().size();
            boolean finished = work.left() == count - 1 && work.step(count - 1).solved();
            Visit visit = Visit.doing(source, work);
            visit.work().onChange((was, now) -> pupils.change(pupil.id(), all -> all.with(now)));
            show(visit, finished && restartIfFinished ? 0 : Math.min(work.left(), count - 1), inFront);
            pupils.change(pupil.id(), all -> all.withOpenTask(source.place()));
        });
    }

    private void showCaughtUp(Visit visit, int index) {
        onceCaughtUp(() -> show(visit, index, true));
    }

    private void show(Visit visit, int index, boolean inFront) {
        visit.work().update(work -> work.at(index));
        StepSession session = new StepSession(visit, index, tabs.factory(), jobs);
        Optional<StepSession> old = open.get();
        if (old.filter(was -> was.visit().equals(visit)).isEmpty()) {
            findFollowing(visit);
        }
        newest = session;
        open.set(Optional.empty());
        old.ifPresentOrElse(was -> tabs.replace(was.tab(), session.tab()), () -> add(session.tab(), inFront));
        open.set(Optional.of(session));
        session.resume();
        // Once the pupil has answered, a notice that the board does not run is no longer true.
        visit.work()
                .map(any -> session.hidesFuture())
                .onChange(() -> notices.forget(session.tab().id()));
    }

    private void findFollowing(Visit visit) {
        findingFollowing.stop();
        following.set(Optional.empty());
        if (visit.isByPupil() || visit.purpose() == Visit.Purpose.PRESENTING) {
            findingFollowing.set(jobs.quietly(progress -> visit.source().following(), following::set));
        }
    }

    private void add(Tab tab, boolean inFront) {
        if (inFront) {
            tabs.add(tab);
        } else {
            tabs.addBehind(tab);
        }
    }

    /** Forgets a session. Its tab gets no more frames, so catching up is what puts its last edits in the work. */
    private void leave(StepSession session) {
        open.set(Optional.empty());
        session.onceCaughtUp(() -> {});
    }

    private void closed(StepSession session) {
        leave(session);
        if (isPupils(session)) {
            pupils.current().get().ifPresent(pupil -> pupils.change(pupil.id(), work -> work.withOpenTask("")));
        }
    }

    /** Takes one pupil's task and copies away when another pupil is chosen. It stays their open task. */
    private void followPupil() {
        copies.forEach(copy -> tabs.close(copy, () -> {}));
        copies.clear();
        open.get().ifPresent(session -> {
            leave(session);
            tabs.close(session.tab().slot());
        });
    }
}
