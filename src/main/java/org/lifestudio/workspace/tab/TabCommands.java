package org.lifestudio.workspace.tab;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.workspace.job.Job;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;

/** What can be done to the row of tabs beyond opening and closing one. It also names a drawing after the pattern that it is. */
public final class TabCommands {
    /** A drawing with more cells is not looked up. */
    private static final int MOST_CELLS = 300;

    /** A drawing is tried for this many generations, since the library holds only one phase of each pattern. */
    private static final int PHASES = 15;

    private final Tabs tabs;
    private final Questions questions;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final Latest naming = new Latest();

    public TabCommands(Tabs tabs, Questions questions, Preferences preferences, Jobs jobs, Notices notices) {
        this.tabs = tabs;
        this.questions = questions;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        tabs.active().watch(Snapshot::revision).onChange(this::nameByContents);
    }

    /** Asks for the board's name, which is also saved in its file. */
    public void rename() {
        Tab tab = tabs.active().get();
        questions.askText(
                "Rename the tab", "What is this board called?", tab.slot().name(), "Rename", name -> {
                    Description notes = tab.description().get();
                    tab.setDescription(new Description(name, notes.author(), notes.comments()));
                });
    }

    /** Opens a copy with the same start, edits, generation, view and bookmarks. It has no file. */
    public void duplicate() {
        Tab tab = tabs.active().get();
        CompletionStage<Snapshot> wanted = tab.controller().pause();
        jobs.open(
                "Duplicating",
                progress -> tabs.factory().copy(tab.slot(), Jobs.await(wanted).recording()),
                tabs::add);
    }

    public void closeOthers() {
        List<RecoverySlot> others = tabs.headers().get().stream()
                .map(Tabs.Header::slot)
                .filter(slot -> !slot.equals(tabs.active().get().slot()))
                .toList();
        others.forEach(slot -> tabs.close(slot, () -> {}));
        notices.offer("Closed " + Counts.of(others.size(), "tab") + ".", "Reopen", () -> others.forEach(tabs::reopen));
    }

    /** Lists the open tabs with their pictures. */
    public void list() {
        questions.askWhichPattern(
                "Show",
                Counts.of(tabs.headers().get().size(), "tab") + " open.",
                preferences.palette(),
                tabs.headers().get().stream()
                        .map(header -> new Questions.PatternOption(
                                header.starred(), show -> read(header.slot(), show), () -> tabs.show(header.slot())))
                        .toList(),
                tabs.headers().get().stream()
                        .map(Tabs.Header::slot)
                        .toList()
                        .indexOf(tabs.active().get().slot()));
    }

    private Job read(RecoverySlot slot, Consumer<World> show) {
        Optional<World> loaded = tabs.loaded().get().stream()
                .filter(tab -> tab.slot().equals(slot))
                .map(tab -> tab.board().snapshot().world())
                .findAny();
        return jobs.quietly(
                        progress -> loaded.or(() -> slot.read()
                                .map(stored -> Objects.requireNonNullElse(
                                        stored.shown(), stored.course().start()))),
                        world -> world.ifPresent(show))
                .onRefused(tooLarge -> {});
    }

    /** Names a tab that has no name after the known pattern that it is, or else the one that it started from. */
    private void nameByContents() {
        Snapshot now = tabs.active().snapshot();
        RecoverySlot slot = tabs.active().get().slot();
        if (slot.title().isUntitled()) {
            Course course = now.recording().course();
            boolean small = now.sample().population().compareTo(BigInteger.valueOf(100L * MOST_CELLS)) < 0;
            naming.set(jobs.quietly(
                            progress -> small
                                            && course.lastEdited()
                                                    .equals(course.start().generation())
                                    ? knownName(course.drawn().unmarked(), progress)
                                            .or(() -> knownName(course.start(), progress))
                                            .orElse("")
                                    : "",
                            name -> tabs.nameAfter(slot, name))
                    .onRefused(why -> {}));
        }
    }

    private static Optional<String> knownName(World drawn, Progress progress) {
        if (drawn.pattern().isEmpty()
                || drawn.pattern().count() > MOST_CELLS
                || PatternRunner.whyNoObjects(drawn).isPresent()) {
            return Optional.empty();
        }
        PatternRunner runner = new PatternRunner(drawn.rule(), Topology.PLANE, new Effort(Long.MAX_VALUE, progress));
        int phases = runner.cycle(drawn.pattern(), PHASES)
                .map(cycle -> cycle.motion().period())
                .orElse(1);
        return IntStream.range(0, phases)
                .mapToObj(phase -> BuiltInNames.NAMES.of(drawn.rule(), runner.after(phase, drawn.pattern())))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
