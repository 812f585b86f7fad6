package org.lifestudio.workspace.search;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.library.CellFont;
import org.lifestudio.search.parent.ParentAnswer;
import org.lifestudio.search.parent.ParentQuestion;
import org.lifestudio.search.parent.ParentSearch;
import org.lifestudio.search.parent.Pins;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Asks what could have come before the board, the selection or a word. It works on a copy, so the board may run on. */
public final class ParentFinder {
    /** What a parent is sought of. */
    public enum Subject {
        BOARD,
        SELECTION,
        WORD
    }

    /** One generation back, a word can often still be made out, so its parent is sought further back. */
    private static final long GENERATIONS_FOR_A_WORD = 2;

    private static final String INTRODUCTION =
            "Most patterns have many parents. One that has none is called a Garden of Eden."
                    + " “My name” makes a board that turns into any word that you type.";

    private record Outcome(ParentsFound before, ParentAnswer answer) {}

    private final ActiveTab active;
    private final Jobs jobs;
    private final Notices notices;
    private final Variable<Subject> subject = new Variable<>(Subject.BOARD);
    private final Variable<Long> generations = new Variable<>(1L);
    private final Variable<Long> margin = new Variable<>(0L);
    private final Variable<Long> seconds = new Variable<>((long) ParentSearch.DEFAULT_SECONDS);
    private final Variable<Pins> pins = new Variable<>(Pins.NONE);
    private final Variable<Optional<ParentsFound>> found = new Variable<>(Optional.empty());
    private final Variable<Boolean> searching = new Variable<>(false);
    private final Variable<String> sentence = new Variable<>(INTRODUCTION);
    private final Latest search = new Latest();

    public ParentFinder(ActiveTab active, Jobs jobs, Notices notices) {
        this.active = active;
        this.jobs = jobs;
        this.notices = notices;
        subject.map(Subject.WORD::equals).onChange((was, word) -> generations.set(word ? GENERATIONS_FOR_A_WORD : 1));
    }

    public Variable<Subject> subject() {
        return subject;
    }

    public Variable<Long> generations() {
        return generations;
    }

    /** Returns how far a parent may reach beyond the pattern. 0 stands for the default. */
    public Variable<Long> margin() {
        return margin;
    }

    public Variable<Long> seconds() {
        return seconds;
    }

    public Variable<Pins> pins() {
        return pins;
    }

    public Value<Optional<ParentsFound>> found() {
        return found;
    }

    public Value<Boolean> searching() {
        return searching;
    }

    /** Returns the sentence that says how the last search is going, or how it ended. */
    public Value<String> sentence() {
        return sentence;
    }

    /** Returns the reason why no parent can be sought now, if there is one. */
    public Value<Optional<String>> whyNot() {
        Value<Rule> rule = active.follow(Tab::rule);
        return Value.computed(
                () -> subject.get() == Subject.SELECTION && active.selection().isEmpty()
                        ? Optional.of("Select some cells on the board first.")
                        : ParentQuestion.whyNot(rule.get()),
                subject,
                active.hasSelection(),
                rule);
    }

    /** Starts a new search, with no pins. The word is used only if the subject is {@link Subject#WORD}. */
    public void findFirst(String word) {
        if (whyNot().get().isPresent()) {
            return;
        }
        String name = switch (subject.get()) {
            case BOARD -> "“" + active.get().slot().name() + "”";
            case SELECTION -> "the selection";
            case WORD -> "“" + word + "”";
        };
        UnaryOperator<World> part = switch (subject.get()) {
            case BOARD -> UnaryOperator.identity();
            case SELECTION -> active.selection().extractor();
            case WORD ->
                world -> World.of(
                        world.unmarked().rule(),
                        Topology.PLANE,
                        CellFont.write(word).centred());
        };
        CompletionStage<Snapshot> asked = active.controller().current();
        int back = generations.get().intValue();
        int room = margin.get() == 0
                ? ParentQuestion.defaultMargin(back)
                : margin.get().intValue();
        found.set(Optional.empty());
        pins.set(Pins.NONE);
        start("parent", ParentSearch::first, () -> {
            World target = part.apply(Jobs.await(asked).world());
            if (target.alive().isEmpty()) {
                throw new LifeException("There are no live cells to find a parent of.");
            }
            ParentQuestion question = new ParentQuestion(target, back, room, Pins.NONE);
            String when =
                    target.generation().signum() == 0 ? "" : " of generation " + Counts.brief(target.generation());
            return new ParentsFound(name + when, question, question.area(), List.of());
        });
    }

    public void findAnother(ParentsFound now) {
        findMore(now, "other parent", solver -> solver.another(now.patterns()));
    }

    public void findSmaller(ParentsFound now) {
        findMore(
                now,
                "parent with fewer cells",
                solver -> solver.fewer(now.shown().parent().pattern()));
    }

    public void stop() {
        search.stop();
        finish("Stopped.");
    }

    /** Pins the selected cells of the board, alive or dead as they are now. */
    public void pinSelection(ParentsFound now) {
        Pattern selected = now.area().intersection(active.selection().area());
        if (selected.isEmpty()) {
            notices.tell("The selection lies outside the parent and its margin, so nothing was pinned.");
        } else {
            CompletionStage<Snapshot> asked = active.controller().current();
            jobs.run(
                    "Pinning",
                    progress -> selected.intersection(Jobs.await(asked).world().alive()),
                    cells -> pins.set(pins.get().with(selected, cells)));
        }
    }

    private void findMore(ParentsFound now, String sought, Function<ParentSearch, ParentAnswer> request) {
        ParentQuestion pinned = now.question().with(pins.get());
        start(sought, request, () -> new ParentsFound(now.subject(), pinned, now.area(), now.all()));
    }

    /** Starts the job that searches. Both {@code request} and {@code soFar} are called in that job. */
    private void start(String sought, Function<ParentSearch, ParentAnswer> request, Supplier<ParentsFound> soFar) {
        Duration limit = Duration.ofSeconds(seconds.get());
        sentence.set("Searching, for up to " + Counts.of(seconds.get(), "second") + "…");
        searching.set(true);
        search.set(jobs.run(
                        "Seeking a parent",
                        progress -> {
                            ParentsFound before = soFar.get();
                            ParentSearch solver =
                                    new ParentSearch(before.question(), limit, HeapShare.ANALYSIS.bytes(), progress);
                            return new Outcome(before, request.apply(solver));
                        },
                        outcome -> show(outcome, sought))
                .onRefused(this::finish)
                .onStoppedOrFailed(this::stop));
    }

    private void show(Outcome outcome, String sought) {
        if (outcome.answer instanceof ParentAnswer.Found parent) {
            ParentsFound now = outcome.before.with(parent);
            found.set(Optional.of(now));
            finish(now.sentence());
        } else {
            finish(ParentWording.of((ParentAnswer.NotFound) outcome.answer, sought, outcome.before.question()));
        }
    }

    private void finish(String ending) {
        searching.set(false);
        sentence.set(ending);
    }
}
