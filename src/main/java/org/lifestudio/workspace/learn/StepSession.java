package org.lifestudio.workspace.learn;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.goal.Verdict;
import org.lifestudio.learn.work.StepWork;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.TabFactory;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/**
 * One step of a task, in a tab that is made for it. The tab's edits all go to generation 0, so its start is the drawing,
 * however the board has run. The session copies each new drawing into the work, and judges it.
 */
public final class StepSession {

    private record Judged(Pattern drawing, Verdict verdict, Pattern trail) {}

    private final Visit visit;
    private final Step step;
    private final StepBoard board;
    private final Jobs jobs;
    private final Variable<Attempt> attempt;
    private final Latest judging = new Latest();

    StepSession(Visit visit, int index, TabFactory factory, Jobs jobs) {
        this.visit = visit;
        this.jobs = jobs;
        step = visit.task().steps().get(index);
        attempt = new Variable<>(new Attempt(index, step, visit.drawingIn(index), Optional.empty(), Pattern.EMPTY, 0));
        board = new StepBoard(visit, index, factory);
        tab().board().watch(now -> now.recording().course()).onChange((was, now) -> edited(now.drawn()));
        tab().board().watch(Snapshot::generation).onChange((was, now) -> ran(now));
    }

    public Visit visit() {
        return visit;
    }

    public Tab tab() {
        return board.tab();
    }

    public Value<Attempt> attempt() {
        return attempt;
    }

    public Attempt now() {
        return attempt.get();
    }

    public StepWork work() {
        return visit.work().get().step(now().index());
    }

    /** Returns the generation on show. */
    public BigInteger generation() {
        return tab().board().snapshot().generation();
    }

    /** Returns whether running the board, or Explain, would give the answer away. */
    public boolean hidesFuture() {
        return visit.hidesFutureIn(now().index());
    }

    /** Returns whether nothing is left to do: the answer on show is right, or a step with nothing to draw was solved before. */
    public boolean isDone() {
        return now().passed() || now().drawn().isEmpty() && work().solved();
    }

    public boolean isOnLastStep() {
        return now().index() == visit.task().steps().size() - 1;
    }

    /** Returns whether the next step may be opened: this one is done, or the next has been reached before. */
    public boolean mayGoOn() {
        return !isOnLastStep()
                && (now().passed()
                        || work().solved()
                        || !visit.isByPupil()
                        || visit.work().get().steps().containsKey(now().index() + 1));
    }

    public boolean hasAnotherHint() {
        return work().hints() < step.hints().size();
    }

    public List<String> hints() {
        return step.hints().stream().limit(work().hints()).toList();
    }

    public void hint() {
        if (hasAnotherHint()) {
            change(work -> work.withHints(work.hints() + 1));
        }
    }

    /** Puts the model answer in the place of the drawing. From then on, the step cannot count as solved. */
    public void showAnswer() {
        now().drawn().flatMap(activity -> activity.solution(step.board())).ifPresent(answer -> {
            change(StepWork::withAnswerShown);
            board.redraw("Show an answer", answer);
        });
    }

    /** Puts the given cells back. Undo brings back the drawing. */
    public void startAgain() {
        board.redraw("Start again", step.board().cells());
        tryAgain();
    }

    /** Brings back the best right drawing that the pupil has made. */
    public void showBest() {
        work().best()
                .ifPresent(
                        best -> board.redraw("Back to my answer", step.board().fitted(best)));
    }

    /** Goes back to the drawing. What was wrong with it is still told, until it is changed. */
    public void tryAgain() {
        board.showDrawing();
    }

    /** Judges the drawing, and plays what comes of it. In a review it only plays, since the drawing has its verdict. */
    public void check() {
        if (visit.isReview()) {
            play();
            return;
        }
        onceCaughtUp(() -> judge(judged -> {
            if (judged.verdict instanceof Verdict.Failed && !now().verdict().equals(Optional.of(judged.verdict))) {
                change(StepWork::withAnotherMistake);
            }
            conclude(judged);
            play();
        }));
    }

    public void choose(Activity.Question.Choice choice) {
        if (!now().passed() && !visit.isReview()) {
            board.letRun();
            change(work -> choice.right()
                    ? work.withChoice(choice.text())
                    : work.withChoice(choice.text()).withAnotherMistake());
            conclude(new Judged(now().drawing(), Activity.Question.judge(step.board(), choice), Pattern.EMPTY));
            play();
        }
    }

    public void readRemark(int index) {
        attempt.update(now -> now.withRemark(index));
    }

    /** Runs the work once every edit that has been made so far is in the drawing. */
    public void onceCaughtUp(Runnable then) {
        tab().board().onceShown(tab().controller().recorded(), then);
    }

    /** Shows the verdict that the step has already: the mark in a review, or a pass if it was left with a right answer. */
    void resume() {
        if (visit.isReview()) {
            Verdict verdict =
                    visit.mark().orElseThrow().steps().get(now().index()).verdict();
            Pattern drawing = now().drawing();
            attempt.update(now -> now.with(verdict, Pattern.EMPTY));
            judging.set(jobs.quietly(
                    progress -> trail(drawing, verdict, progress),
                    trail -> attempt.update(now -> now.with(verdict, trail))));
        } else if (work().best().equals(Optional.of(now().drawing()))) {
            judge(this::conclude);
        } else if (step.activity() instanceof Activity.Question question && question.isRight(work().choice())) {
            attempt.update(now -> now.with(Verdict.PASSED, Pattern.EMPTY));
        }
    }

    /** Takes the edits that no frame has shown yet, when the app ends. */
    void end() {
        edited(tab().controller().latest().recording().course().drawn());
        judging.stop();
    }

    /** Plays a right drawing, or a wrong answer up to where it fails. */
    private void play() {
        Verdict.Failed failed = now().failure().orElse(null);
        if (failed != null && failed.generation() > 0) {
            board.playFromStartTo(failed.generation());
        } else if (failed != null
                && (now().drawn().isPresent() || !failed.remarks().isEmpty())) {
            board.showDrawing();
        } else if (now().passed()
                && step.activity() instanceof Activity.Build build
                && build.dots(step.board()).isEmpty()) {
            board.playFromStart();
        }
    }

    /**
     * Withdraws the verdict when the drawing changes. A wrong prediction is judged again at once, so that its rings go one
     * by one, but only Check says that it is right.
     */
    private void edited(World start) {
        if (step.activity() instanceof Activity.ChooseRule wanted) {
            attempt.update(now -> now.withDrawing(now.drawing()));
            if (wanted.rule().equals(start.rule())) {
                conclude(new Judged(now().drawing(), Verdict.PASSED, Pattern.EMPTY));
            }
        } else if (!start.pattern().equals(now().drawing())) {
            boolean mending = now().failure().isPresent();
            attempt.update(now -> now.withDrawing(start.pattern()));
            change(work -> work.withDrawing(start.pattern()));
            if (mending
                    && step.activity() instanceof Activity.Predict predict
                    && predict.judge(step.board(), start, Progress.NONE) instanceof Verdict.Failed still) {
                attempt.update(now -> now.with(still, Pattern.EMPTY));
            }
        }
    }

    private void ran(BigInteger generation) {
        if (step.activity() instanceof Activity.RunTo runTo
                && !now().passed()
                && generation.compareTo(BigInteger.valueOf(runTo.generation())) >= 0) {
            board.arriveAt(runTo.generation());
            conclude(new Judged(now().drawing(), Verdict.PASSED, Pattern.EMPTY));
        }
    }

    /** Judges the drawing in the background. If it has changed by then, the verdict is dropped. */
    private void judge(Consumer<Judged> then) {
        Pattern drawing = now().drawing();
        now().drawn()
                .ifPresent(activity -> judging.set(jobs.run(
                        "Checking",
                        progress -> {
                            Verdict verdict =
                                    activity.judge(step.board(), step.board().with(drawing), progress);
                            return new Judged(drawing, verdict, trail(drawing, verdict, progress));
                        },
                        judged -> {
                            if (judged.drawing.equals(now().drawing())) {
                                then.accept(judged);
                            }
                        })));
    }

    private Pattern trail(Pattern drawing, Verdict verdict, Progress progress) {
        return verdict instanceof Verdict.Failed failed && failed.generation() > 0
                ? step.board().trialOf(drawing, progress).trail(failed.generation())
                : Pattern.EMPTY;
    }

    private void conclude(Judged judged) {
        if (judged.verdict instanceof Verdict.Passed passed && !work().answerShown()) {
            OptionalLong best = visit.work().get().bestScore();
            if (now().drawn().isPresent() && (work().best().isEmpty() || !step.isBetter(best, passed.score()))) {
                change(work -> work.withBest(judged.drawing));
            }
            if (!visit.task().isLesson() && step.isBetter(passed.score(), best)) {
                visit.work().update(work -> work.withBestScore(passed.score().getAsLong()));
            }
            change(StepWork::asSolved);
        }
        attempt.update(now -> now.with(judged.verdict, judged.trail));
    }

    private void change(UnaryOperator<StepWork> change) {
        visit.work().update(work -> work.with(now().index(), change));
    }
}
