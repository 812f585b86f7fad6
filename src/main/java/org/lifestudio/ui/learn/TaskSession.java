package org.lifestudio.ui.learn;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.goal.Verdict;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** A task in a tab. It sets the board for each step, and judges what the pupil does there. */
final class TaskSession {
    private final TaskSource source;
    private final Document document;
    private final ProgressKeeper progress;
    private final Jobs jobs;
    private final Notices notices;
    private final ObjectProperty<Attempt> attempt;
    private final Subscription watching;
    private Jobs.@Nullable Job judging;

    /** The board at generation 0, as it was last judged or seen. */
    private World drawn;

    /** While the board on show may still be that of another step. */
    private int boardsOnTheirWay;

    /** The document holds the board of that step already. */
    TaskSession(TaskSource source, int index, Document document, ProgressKeeper progress, Jobs jobs, Notices notices) {
        this.source = source;
        this.document = document;
        this.progress = progress;
        this.jobs = jobs;
        this.notices = notices;
        attempt = new SimpleObjectProperty<>(Attempt.at(source.task(), index));
        drawn = document.board().world();
        watching = document.board().snapshotProperty().subscribe((was, now) -> follow(now));
        frame();
    }

    private static int delayMillis(Step step) {
        return switch (step.speed()) {
            case SLOW -> 500;
            case STEADY -> 125;
            case FAST -> 20;
        };
    }

    TaskSource source() {
        return source;
    }

    Document document() {
        return document;
    }

    ObservableValue<Attempt> attempt() {
        return attempt;
    }

    Attempt now() {
        return attempt.get();
    }

    boolean isOnLastStep() {
        return now().index() == source.task().steps().size() - 1;
    }

    /** From its start. The board that was there can be had back by Undo. */
    void show(int index) {
        stopJudging();
        attempt.set(Attempt.at(source.task(), index));
        progress.change(it -> it.withStep(source.id(), index));
        put("Start the step", now().step().board().world());
    }

    /** After the last hint comes the answer, if the task has one. */
    void hint() {
        Attempt next = now().withNextHint();
        attempt.set(next);
        if (next.sawAnswer()) {
            TaskBoard board = next.step().board();
            next.drawing()
                    .flatMap(drawing -> drawing.solution(board))
                    .ifPresent(cells -> put("Show the answer", board.world().with(Cells.of(cells))));
        }
    }

    /** Judges the board at generation 0. */
    void check() {
        TaskBoard board = now().step().board();
        now().drawing().ifPresent(drawing -> judge(atStart(), (world, work) -> drawing.judge(board, world, work)));
    }

    void choose(Activity.Question.Choice choice) {
        TaskBoard board = now().step().board();
        judge(document.controller().current(), (world, work) -> Activity.Question.judge(board, choice));
    }

    void readRemark(int index) {
        attempt.set(now().withRemark(index));
    }

    /** Goes back to generation 0, which is where an answer is drawn. */
    CompletionStage<Snapshot> atStart() {
        Snapshot latest = document.controller().latest();
        return latest.generation().signum() == 0 && !latest.isRunning()
                ? document.controller().current()
                : document.controller().reset();
    }

    void end() {
        stopJudging();
        watching.unsubscribe();
    }

    private void put(String undoName, World world) {
        boardsOnTheirWay++;
        document.replaceBoard(undoName, world, Origin.named(source.task().title()));
        document.board().onceShown(document.controller().current(), () -> {
            boardsOnTheirWay--;
            drawn = world;
        });
        frame();
    }

    private void frame() {
        document.camera().following().set(false);
        document.camera().frame(now().step().board().frame());
        document.pace().set(new Pace(delayMillis(now().step()), 1, 0, false));
    }

    private void follow(Snapshot shown) {
        Step step = now().step();
        if (boardsOnTheirWay > 0) {
            return;
        }
        if (step.activity() instanceof Activity.Drawing) {
            followDrawing(shown);
        } else if (now().passed() || judging != null) {
            return;
        } else if (step.activity() instanceof Activity.RunTo run) {
            BigInteger goal = BigInteger.valueOf(run.generation());
            if (shown.generation().compareTo(goal) >= 0 && now().verdict().isEmpty()) {
                judge(document.controller().goTo(goal), (world, work) -> run.judge(step.board(), world, work));
            } else if (shown.generation().compareTo(goal) < 0) {
                attempt.set(now().with(Optional.empty()));
            }
        } else if (step.activity() instanceof Activity.ChooseRule choice
                && choice.rule().equals(shown.world().rule())) {
            conclude(Verdict.PASSED);
        }
    }

    /** A change ends a verdict. A wrong prediction is judged again at once, so that its marks go one by one. */
    private void followDrawing(Snapshot shown) {
        if (shown.generation().signum() != 0
                || shown.isRunning()
                || shown.world().equals(drawn)) {
            return;
        }
        drawn = shown.world();
        if (now().failure().isPresent() && now().step().activity() instanceof Activity.Predict) {
            check();
        } else {
            attempt.set(now().with(Optional.empty()));
        }
    }

    private void judge(CompletionStage<Snapshot> board, BiFunction<World, Progress, Verdict> judge) {
        stopJudging();
        judging = jobs.quietly(
                work -> judge.apply(Jobs.await(board).world(), work),
                verdict -> {
                    judging = null;
                    World judged = Jobs.await(board).world();
                    document.board().onceShown(board, () -> concludeIfCurrent(judged, verdict));
                },
                why -> {
                    judging = null;
                    notices.problem(why);
                });
    }

    private void concludeIfCurrent(World judged, Verdict verdict) {
        if (boardsOnTheirWay == 0 && (now().drawing().isEmpty() || judged.equals(drawn))) {
            conclude(verdict);
        }
    }

    private void conclude(Verdict verdict) {
        attempt.set(now().with(Optional.of(verdict)));
        if (verdict instanceof Verdict.Failed failed) {
            if (!(now().step().activity() instanceof Activity.RunTo)) {
                document.controller().goTo(BigInteger.valueOf(failed.generation()));
            }
        } else {
            record((Verdict.Passed) verdict);
            if (now().step().activity() instanceof Activity.Build build
                    && build.dots(now().step().board()).isEmpty()) {
                document.controller().play();
            }
        }
    }

    private void record(Verdict.Passed passed) {
        Attempt done = now();
        if (done.sawAnswer() && !source.task().isLesson()) {
            return;
        }
        progress.change(it -> it.withStepsDone(source.id(), done.index() + 1));
        if (done.step().activity() instanceof Activity.Build build
                && passed.score().isPresent()
                && !source.task().isLesson()) {
            long score = passed.score().getAsLong();
            progress.change(it -> it.withBestScore(
                    source.id(),
                    build.score()
                            .orElseThrow()
                            .better(score, it.bestScore(source.id()).orElse(score))));
        }
    }

    private void stopJudging() {
        if (judging != null) {
            judging.cancel();
            judging = null;
        }
    }
}
