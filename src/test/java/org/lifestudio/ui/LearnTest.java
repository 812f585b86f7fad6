package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.render.Theme;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.user.Preferences;

class LearnTest extends WindowFixture {
    @Override
    void prepare(Preferences stored) {
        stored.set(Setting.WELCOMED, true);
        stored.set(Setting.REDUCE_MOTION, true);
    }

    @Test
    void everyTaskIsListedAndOneOfEachKindIsPlayedToItsEnd() {
        user.click("#learnPage");
        for (boolean lesson : new boolean[] {true, false}) {
            List<TaskSource> sources = TaskSource.builtIn().stream()
                    .filter(source -> source.task().isLesson() == lesson)
                    .toList();
            user.click(lesson ? "#showLessons" : "#showPuzzles");
            sources.forEach(source -> expectShown(idOf(source)));
            playToItsEnd(sources.get(0));
        }
    }

    @Test
    void aWrongPredictionIsExplainedCellByCellAndMendedByKeyboard() {
        start("#showPuzzles", "#puzzles-staircase");
        user.click("Check", "Hint");
        expectPart(
                "#taskFeedback",
                "Ringed cell 1 of 2. This cell is alive with 1 neighbour, so it dies of underpopulation. You have it alive.");
        expectShown(".task-hint");
        user.click("Next ringed cell");
        expectPart("#taskFeedback", "Ringed cell 2 of 2");
        user.click(-2, -2);
        expectPart("#taskFeedback", "wrong in 1 cell");
        user.press(KeyCode.SPACE);
        user.press(KeyCode.K);
        for (int cell = 0; cell < 3; cell++) {
            user.press(KeyCode.RIGHT);
            user.press(KeyCode.DOWN);
        }
        user.press(KeyCode.D);
        expectHidden("#taskFeedback");
        user.click("Check", "Check");
        expectPart("#taskFeedback", "That's it");
        expectShown("Next puzzle");
    }

    @Test
    void aTaskShowsOnlyItsOwnToolsAndEveryClickInTheAreaDraws() {
        start("#showPuzzles", "#puzzles-six-cell-oscillator");
        expectText(".hint", ""); // An empty board would otherwise get advice that is not the task's.
        Stream.of("#random", "#clear", "#presetsPage", "#selectTool").forEach(this::expectHidden);
        user.click(-4, -4);
        expectNotice("inside the outline");
        user.click(0, 0);
        expectPart("#taskGoal", "Cells changed: 1 of 6");
        user.press(KeyCode.SPACE);
        expectShown("Try again");
        user.click(1, 0);
        expectCells(filled(0, 0, 2, 1));
    }

    @Test
    void hintsComeInStagesAndAShownAnswerIsNotProgress() {
        start("#showPuzzles", "#puzzles-block");
        user.click("Hint");
        expectPart(".task-hint", "about to be born");
        user.click("Hint", "Show an answer", "_Show it");
        expectCells(filled(-1, -1, 2, 2));
        user.click("Check", "#learnPage");
        expectPart("#taskFeedback", "does not count");
        Fx.expect(() ->
                assertThat(User.find("#puzzles-block").getAccessibleText()).doesNotContain("done"));
    }

    @Test
    void aLessonLeavesOtherBoardsAloneAndComesBackAfterARestartUntilAnotherPupilTakesOver() {
        World own = Fx.get(this::world);
        start("#showLessons", "#lessons-rules");
        user.click("3", "Next");
        expectText("#taskStep", "Step 2 of 7");
        user.click(3, 1);
        Fx.expect(() -> assertThat(world().pattern().count()).isEqualTo(6));
        quit();
        launch();
        expectText("#taskStep", "Step 2 of 7");
        Fx.expect(() -> assertThat(world().pattern().count()).isEqualTo(6));
        user.click("#previousStep");
        expectText("#taskStep", "Step 1 of 7");

        user.click("#learnPage", "#pupil", "Someone new…");
        giveName("Ben");
        expectHidden("#taskText");
        Fx.expect(() -> assertThat(world()).isEqualTo(own));
        Fx.expect(() ->
                assertThat(User.find("#lessons-rules").getAccessibleText()).doesNotContain("of 7"));
    }

    @Test
    void aTeacherMakesATaskAndMarksARightAndAWrongAnswer() throws IOException {
        given(Pictures.pattern("OO\nO."));
        Fx.run(() -> active.selection().select(filled(-1, -1, 4, 4)));
        user.click("#learnPage", "#showTeaching");
        unfold();
        user.click("#draftTitle");
        user.type("<b>Corner: 1");
        user.click("#draftText");
        user.type("Mend it.");
        user.click("#newTask", "Cancel");
        Path task = choosers.willChoose(folder.resolve("corner.lifetask"));
        user.click("#setArea", "#saveTask");
        expectText("#taskTitle", "<b>Corner: 1");

        choosers.willChoose(task);
        user.shortcut(KeyCode.O);
        expectHidden("#taskNote");
        Path answers = Files.createDirectory(folder.resolve("answers"));
        choosers.willChoose(answers.resolve("bo.rle"));
        user.shortcut(KeyCode.S);
        giveName("=Bo");
        expectNotice("Saved bo.rle");
        user.click("#showLessons", "#pupil", "Someone new…");
        giveName("Al");
        expectText("#pupil", "Al");
        choosers.willChoose(task);
        user.shortcut(KeyCode.O);
        expectShown("#taskText");
        user.click(1, 1);
        choosers.willChoose(answers.resolve("al.lifework"));
        user.click("#handIn");
        expectNotice("Saved al.lifework");

        choosers.willChoose(answers);
        user.click("#showTeaching", "#markClass");
        expectPart("#marksSummary", "1 of 2 answers right");
        user.click("wrong");
        expectText("#taskNote", "=Bo: wrong");
        expectPart("#taskFeedback", "It is not still");
        Path marks = choosers.willChoose(folder.resolve("marks.csv"));
        user.click("#saveMarks");
        expectNotice("Saved marks.csv");
        assertThat(Files.readAllLines(marks).subList(1, 3))
                .containsExactlyInAnyOrder("\"Al\",1,right,1,0,0,0", "\"'=Bo\",0,wrong,,0,0,0");
        user.click("#learnPage", "#showMarks");
        expectShown("#marksSummary");
    }

    @Test
    void aFolderOfTasksIsListedAndABrokenOneGetsItsLine() throws IOException {
        Path tasks = Files.createDirectories(folder.resolve("home/tasks"));
        Files.writeString(
                tasks.resolve("a.lifetask"), "version: 1\ntitle: Homework\ntext: Go.\nboard: OOO\nrun to: 2\n");
        Files.writeString(tasks.resolve("b.lifetask"), "version: 1\ntitel: Oops\n");
        user.click("#learnPage");
        expectPart("#brokenTasks", "b.lifetask, line 2: “titel” is not a key here");
        user.click("Homework");
        expectText("#taskText", "Go.");
    }

    @ParameterizedTest
    @CsvSource({"683, 480, 13, NEON", "900, 700, 18, PAPER"})
    void thePaneAndThePageAreLaidOutWell(int width, int height, long textSize, Theme theme) {
        Fx.run(() -> {
            preferences.set(Setting.TEXT_SIZE, textSize);
            preferences.set(Setting.THEME, theme);
        });
        resize(width, height);
        user.click("#learnPage", "#showTeaching");
        unfold();
        expectNoFaults("#saveTask");
        user.click("#showLessons");
        expectNoFaults("#lessons-rules");
        user.click("#lessons-rules", "4");
        expectPart("#taskFeedback", "two squares away");
        expectNoFaults("#taskText");
        start("#showPuzzles", "#puzzles-arrow");
        user.click("Check");
        expectNoFaults("Next ringed cell");
    }

    private void expectNoFaults(String shown) {
        expectShown(shown);
        user.look();
        Fx.expect(() -> assertThat(SceneFaults.all(stage.getScene())).isEmpty());
    }

    private void giveName(String pupil) {
        user.click("#answerField");
        user.type(pupil);
        user.press(KeyCode.ENTER);
    }

    private void start(String section, String task) {
        user.click("#learnPage", section, task);
        expectHidden("#showLessons");
        expectShown("#taskText");
    }

    private static String idOf(TaskSource source) {
        return "#" + source.id().replace('/', '-');
    }

    private void playToItsEnd(TaskSource source) {
        user.click(idOf(source));
        for (Step step : source.task().steps()) {
            expectText("#taskText", step.text());
            user.look();
            Fx.expect(() -> assertThat(world()).isEqualTo(step.board().world()));
            play(step);
            expectPart("#taskFeedback", step.then().isEmpty() ? "That's it" : step.then());
            user.shortcut(KeyCode.ENTER);
        }
        user.click("#learnPage");
        Fx.expect(() -> assertThat(User.find(idOf(source)).getAccessibleText()).contains("done"));
    }

    /** Does what a step asks. It draws an answer with one edit, since a click on every cell would be slow. */
    private void play(Step step) {
        if (step.activity() instanceof Activity.Drawing drawing) {
            Pattern answer = drawing.solution(step.board()).orElseThrow();
            Fx.run(() ->
                    active.controller().edit("Draw", new Edit.Paint(step.board().cells(), Cells.of(answer))));
            expectCells(answer);
            user.shortcut(KeyCode.ENTER);
        } else if (step.activity() instanceof Activity.Question question) {
            user.click(question.choices().stream()
                    .filter(Activity.Question.Choice::right)
                    .findFirst()
                    .orElseThrow()
                    .text());
        } else if (step.activity() instanceof Activity.ChooseRule choice) {
            Fx.run(() -> active.get().setRule(choice.rule()));
        } else {
            Fx.run(() -> {
                active.get().pace().set(active.get().pace().get().withDelay(0));
                active.controller().play();
            });
        }
    }
}
