package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.goal.Verdict;
import org.lifestudio.learn.marking.Mark;
import org.lifestudio.learn.marking.MarkText;
import org.lifestudio.library.Presets;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.workspace.learn.StepSession;

/** Tests lessons and puzzles as a pupil plays them. */
class PlayingTasksTest extends LearnFixture {
    static Stream<String> builtInTasks() {
        return TaskSource.builtIn().stream().map(TaskSource::id);
    }

    @ParameterizedTest
    @MethodSource("builtInTasks")
    void everyLessonAndPuzzleCanBePlayedToItsEndWithAWrongAnswerFirst(String id) {
        LearningTask whole = startTask(id).visit().task();
        for (Step step : whole.steps()) {
            expect(() -> assertThat(
                            task().inFront().get().map(session -> session.now().step()))
                    .contains(step));
            StepSession session = session();
            assertThat(world()).isEqualTo(step.board().world());
            answerWrongly(session, step);
            assertThat(session.now().passed() || session.work().solved() || session.mayGoOn())
                    .isFalse();
            answerRightly(session, step);
            expect(() -> assertThat(verdict()).contains(step.then().isEmpty() ? "That's it" : step.then()));
            if (!session.isOnLastStep()) {
                task().goOn(session);
            }
        }
        nameThePupil("Ada");
        Mark mark = marked(handIn("ada.lifework")).marks().get(0);
        assertThat(List.of(mark.source().id(), mark.result())).containsExactly(id, Mark.Result.RIGHT);
    }

    @Test
    void aWrongGliderIsPlayedAndTheNextClickDraws() {
        StepSession session = startTask("puzzles/first-shot");
        Pattern wrong = solution().oriented(Orientation.FLIP_LEFT_RIGHT).moved(-12, 0);
        drawInstead(wrong);
        assertThat(check()).isFalse();
        expect(() -> assertThat(active.snapshot().generation()).isPositive().isLessThan(BigInteger.valueOf(80)));
        assertThat(session.now().drawing()).isEqualTo(wrong);
        assertThat(session.now().trail().count()).isGreaterThan(50);

        Cell live = wrong.cells().get(0);
        assertThat(workspace.editing().pointer().toggled(live)).isZero();
        active.get().board().stroke(Pattern.of(List.of(live)), 0);
        assertThat(world()).isEqualTo(session.now().step().board().with(wrong.minus(Pattern.of(List.of(live)))));
        assertThat(session.now().verdict()).isEmpty();
    }

    @Test
    void aRightDrawingIsPlayedUntilItSettles() {
        startTask("puzzles/block");
        drawInstead(solution());
        assertThat(check()).isTrue();
        expect(() -> assertThat(active.snapshot().run().ending()).isNotNull());
    }

    @Test
    void aQuestionThatAsksForARunLetsTheBoardRun() {
        task().showStep(startTask("lessons/oscillators"), 3);
        expect(() -> assertThat(session().now().index()).isEqualTo(3));
        step(1);
        assertThat(world().generation()).isOne();
    }

    @Test
    void aHintLeavesTheVerdictAndItsRings() {
        StepSession session = startTask("puzzles/staircase");
        check();
        task().help(session);
        assertThat(session.hints()).hasSize(1);
        assertThat(session.now().remarksAt(BigInteger.ZERO)).hasSize(2);
    }

    @Test
    void aCorrectedPredictionWaitsForCheck() {
        StepSession session = startTask("puzzles/staircase");
        check();
        drawInstead(solution());
        settle();
        assertThat(session.now().verdict()).isEmpty();
        assertThat(check()).isTrue();
    }

    @Test
    void aWrongChoiceShowsTheGenerationThatItTalksOf() {
        task().showStep(startTask("lessons/oscillators"), 3);
        expect(() -> assertThat(session().now().index()).isEqualTo(3));
        session()
                .choose(((Activity.Question) session().now().step().activity())
                        .choices()
                        .get(0));
        expect(() -> assertThat(active.snapshot().generation()).isEqualTo(2));
        assertThat(world().generation()).isEqualTo(2);
        assertThat(verdict()).contains("generation 2");
    }

    @Test
    void nothingReplacesATasksBoardOrChangesItOutsideTheArea() {
        StepSession session = startTask("puzzles/block");
        World given = world();
        workspace.boards().clear();
        workspace.boards().randomise();
        active.get().setRule(Rule.parse("B2/S"));
        active.controller().edit("Paste", Edit.Paint.setting(filled(30, 30, 2, 2)));
        assertThat(world()).isEqualTo(given);
        workspace.boards().play(Presets.all().get(0));
        assertThat(task().session()).contains(session);
    }

    @Test
    void aShownAnswerIsNeverTickedAndTheTeacherSeesIt() {
        StepSession session = startTask("puzzles/block");
        nameThePupil("Ada");
        IntStream.range(0, 3).forEach(press -> task().help(session));
        answer("_Show it");
        restart();
        session();
        assertThat(check()).isTrue();

        assertThat(verdict()).contains("does not count");
        assertThat(task().session().orElseThrow().work().solved()).isFalse();
        for (Path file : List.of(handIn("all.lifework"), saved("one.rle", () -> workspace.save(false)))) {
            assertThat(MarkText.lines(marked(file)).get(1)).matches("Ada +shown \\(2 hints, answer shown\\)");
        }
    }

    @Test
    void aRightAnswerIsKeptWhileThePupilDrawsOn() {
        solve("puzzles/long-life-five");
        nameThePupil("Ada");
        session().startAgain();
        assertThat(cells().isEmpty()).isTrue();
        assertThat(marked(handIn("ada.lifework")).marks().get(0).score()).hasValue(1103);
        session().showBest();
        assertThat(cells()).isEqualTo(solution());
    }

    @Test
    void aSolvedPuzzleOffersTheNextInTheSameTab() {
        solve("puzzles/block");
        expect(() -> assertThat(task().following().get()).isPresent());
        task().goOn(session());
        expect(() -> assertThat(session().visit().source().id()).isEqualTo("puzzles/blinker"));
        assertThat(tabNames()).hasSize(2);
        assertThat(tabs.closed().slots().get()).isEmpty();
    }

    private void answerWrongly(StepSession session, Step step) {
        if (step.activity() instanceof Activity.Drawing drawing) {
            drawInstead(step.board().area().cells().stream()
                    .map(cell -> step.board().cells().xor(Pattern.of(List.of(cell))))
                    .filter(cells -> drawing.judge(step.board(), step.board().with(cells), Progress.NONE)
                            instanceof Verdict.Failed)
                    .findFirst()
                    .orElseThrow()
                    .intersection(step.board().area()));
            assertThat(check()).isFalse();
            assertThat(verdict()).isNotBlank();
        } else if (step.activity() instanceof Activity.Question question) {
            question.choices().stream().filter(choice -> !choice.right()).forEach(choice -> {
                session.choose(choice);
                assertThat(verdict()).contains(choice.why());
            });
        } else {
            active.get().setRule(Rule.parse("B35/S1"));
            draw(filled(0, 0, 1, 1));
            settle();
        }
    }

    private void answerRightly(StepSession session, Step step) {
        if (step.activity() instanceof Activity.Drawing drawing) {
            Pattern area = step.board().area();
            active.controller()
                    .edit(
                            "Draw",
                            new Edit.Paint(
                                    area,
                                    drawing.solution(step.board()).orElseThrow().intersection(area)));
            assertThat(check()).isTrue();
        } else if (step.activity() instanceof Activity.Question question) {
            session.choose(question.choices().stream()
                    .filter(Activity.Question.Choice::right)
                    .findFirst()
                    .orElseThrow());
        } else if (step.activity() instanceof Activity.ChooseRule choice) {
            active.get().setRule(choice.rule());
        } else {
            workspace.speed().change(pace -> pace.withDelay(0));
            active.controller().play();
        }
    }
}
