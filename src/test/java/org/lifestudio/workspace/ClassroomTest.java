package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.file.TaskDraft;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.file.WorkFile;
import org.lifestudio.learn.marking.Mark;
import org.lifestudio.learn.marking.MarkTable;
import org.lifestudio.learn.marking.MarkText;
import org.lifestudio.learn.marking.Marker;
import org.lifestudio.learn.work.Work;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.learn.StepSession;
import org.lifestudio.workspace.learn.Visit;
import org.lifestudio.workspace.teach.DraftSettings;
import org.lifestudio.workspace.teach.TaskEditor;
import org.lifestudio.workspace.user.Questions;

/** Tests pupils who share a computer, and their teacher. */
class ClassroomTest extends LearnFixture {
    private static final Path RELEASED = Path.of("src/test/resources/org/lifestudio/learn/released");

    @Test
    void twoPupilsKeepTheirOwnWorkThroughAQuitAndAreMarkedInOneTable() throws IOException {
        solve("puzzles/block");
        nameThePupil("=Ada");
        task().help(startTask("puzzles/first-shot"));
        Pattern half = filled(-7, -6, 2, 1);
        draw(half);
        pupils().add(pupil -> {});
        user.type("Ben");
        assertThat(tabNames()).containsExactly("Random soup");
        assertThat(tabs.closed().slots().get()).isEmpty();
        assertThat(startTask("puzzles/first-shot").now().drawing().isEmpty()).isTrue();
        solve("puzzles/long-life-five");

        restart();
        expect(() ->
                assertThat(user.answers).map(Questions.Answer::label).containsExactly("=Ada", "Ben", "Someone new…"));
        assertThat(task().session()).isEmpty();
        answer("=Ada");
        assertThat(session().now().drawing()).isEqualTo(half);
        assertThat(session().hints()).hasSize(1);
        handIn("class/ada.lifework");
        workspace.school().handTo(pupils().all().get().get(1));
        expect(() -> assertThat(session().now().passed()).isTrue());
        handIn("class/Ben/work.lifework");

        MarkTable table = marked(folder.resolve("class"));
        assertThat(MarkText.lines(table))
                .map(line -> line.replaceAll("  +", "|"))
                .containsExactly(
                        "|Finish the block|First shot|Five cells, long life",
                        "=Ada|right|wrong (1 hint)|-",
                        "Ben|-|unfinished|right (1,103 generations)",
                        "2 pupils and 3 tasks: 2 of 3 answers right, 1 unfinished");
        assertThat(Files.readAllLines(saved("marks.csv", workspace.school().marking()::save))
                        .get(1))
                .startsWith("\"'=Ada\",1,right,")
                .endsWith(",wrong,,1,0,0,,,,,");

        task().review(table.marks().get(1));
        expect(() -> assertThat(session().visit().note()).isEqualTo("=Ada: wrong (1 hint)"));
        draw(filled(-6, -4, 1, 1));
        assertThat(cells()).isEqualTo(half);
        assertThat(verdict()).startsWith("Nothing has hit the target");
    }

    @Test
    void theNewestOfAPupilsFilesCountsAndNamesakesAreKeptApart() {
        startTask("puzzles/block");
        nameThePupil("Sam");
        handIn("class/z-early.lifework");
        solve("puzzles/block");
        handIn("class/a-late.lifework");
        write("class/other.rle", "#N Answer to Finish the block\n#O Sam\nx = 1, y = 1\no!");
        write("class/glider.rle", "x = 3, y = 3\nbo$2bo$3o!");
        write(
                "class/cut.lifework",
                WorkFile.text(pupils().current().get().orElseThrow()).replaceFirst("(?s) +best:.*", ""));

        MarkTable table = marked(folder.resolve("class"));
        assertThat(table.rows())
                .map(row -> row.pupil() + " " + row.right())
                .containsExactly("Sam 1", "Sam (other.rle) 0");
        assertThat(table.faults())
                .containsExactly(
                        "cut.lifework cannot be read. Line 1: “end” is missing.",
                        "glider.rle does not say which task it answers.");
    }

    @Test
    void aTaskThatIsEditedAndSavedAgainStillMarksItsEarlierAnswers() {
        TaskEditor editor = workspace.school().editor();
        given(Topology.PLANE, Pictures.pattern("OO\nO.").normalised().moved(40, 70));
        active.selection().select(filled(40, 70, 3, 2));
        editor.setArea();
        workspace.preferences().set(DraftSettings.TITLE, "Corner");
        workspace.preferences().set(DraftSettings.TEXT, "Mend it.");
        editor.tryOut();
        Pattern given = session().now().drawing();
        Pattern block = Pattern.filled(given.bounds().orElseThrow());
        drawInstead(given.minus(block));
        editor.setAnswer();
        catchUp();
        editor.save();
        expectNotice("The model answer is wrong");
        drawInstead(block);
        editor.setAnswer();
        catchUp();
        active.controller().pause();
        Path file = saved("corner.lifetask", editor::save);
        TaskBoard first = TaskSource.of(file).task().steps().get(0).board();
        settle();

        assertThat(TaskSource.of(saved("again.lifetask", editor::save)).id())
                .isEqualTo(TaskSource.of(file).id());
        settle();
        folder.resolve("again.lifetask").toFile().delete();
        task().open(file);
        expect(() -> assertThat(session().visit().purpose()).isEqualTo(Visit.Purpose.DOING));
        nameThePupil("Ada");
        drawInstead(solution());
        saved("class/ada.rle", () -> workspace.save(false));

        choosers.willChoose(file);
        editor.edit();
        settle();
        draw(filled(20, 20, 2, 2));
        workspace.preferences().set(DraftSettings.TEXT, "Mend the corner.");
        saved("corner.lifetask", editor::save);
        Step edited = TaskSource.of(file).task().steps().get(0);
        assertThat(edited.board().area()).isEqualTo(first.area());
        assertThat(edited.board().cells()).isEqualTo(first.cells().union(filled(20, 20, 2, 2)));

        settle();
        task().open(file);
        expect(() -> assertThat(session().visit().purpose()).isEqualTo(Visit.Purpose.DOING));
        assertThat(cells()).isEqualTo(block.union(filled(20, 20, 2, 2)));
        assertThat(marked(handIn("ada.lifework")).marks()).map(Mark::passed).containsExactly(true);
        assertThat(marked(folder.resolve("class")).tasks())
                .map(TaskSource::place)
                .containsExactly(file.toString());
    }

    @Test
    void aTaskWithANewTitleIsTheSameTaskOnlyInItsOwnFile() {
        TaskEditor editor = workspace.school().editor();
        given(Topology.PLANE, Pictures.pattern("OO\nO."));
        workspace.preferences().set(DraftSettings.TITLE, "Corner");
        workspace.preferences().set(DraftSettings.TEXT, "Mend it.");
        assertThat(editor.hasUnsavedFields()).isTrue();
        Path file = saved("corner.lifetask", editor::save);
        expectNotice("Saved corner.lifetask");
        assertThat(editor.hasUnsavedFields()).isFalse();
        task().open(file);
        expect(() -> assertThat(session().visit().isByPupil()).isTrue());
        nameThePupil("Ada");
        drawInstead(Pattern.filled(session().now().drawing().bounds().orElseThrow()));
        assertThat(check()).isTrue();
        saved("one/ada.rle", () -> workspace.save(false));
        handIn("all/ada.lifework");

        choosers.willChoose(file);
        editor.edit();
        settle();
        assertThat(editor.hasUnsavedFields()).isFalse();
        for (String title : List.of("Week 1", "Week one")) {
            workspace.preferences().set(DraftSettings.TITLE, title);
            choosers.willChoose(file);
            editor.save();
            expect(() -> assertThat(session().visit().task().title()).isEqualTo(title));
        }
        workspace.preferences().set(DraftSettings.TITLE, "Week 2");
        TaskSource second = TaskSource.of(saved("second.lifetask", editor::save));
        settle();

        for (String answers : List.of("one", "all")) {
            assertThat(marked(folder.resolve(answers)).marks())
                    .map(mark -> mark.source().task().title() + " " + mark.brief())
                    .containsExactly("Week one right");
        }
        Work ada = pupils().current().get().orElseThrow();
        assertThat(ada.on(TaskSource.of(file).name()).solvedOf(1)).isOne();
        assertThat(ada.on(second.name()).solvedOf(1)).isZero();
        editor.startNew();
        assertThat(workspace.preferences().get(DraftSettings.TITLE)).isEmpty();
        assertThat(editor.layout().get()).isEqualTo(DraftLayout.NONE);
    }

    @Test
    void aGuessedAnswerShowsItsMistakesAndComesBackPicked() {
        StepSession session = startTask("lessons/rules");
        nameThePupil("Ada");
        ((Activity.Question) session.now().step().activity()).choices().forEach(session::choose);
        restart();
        assertThat(session().now().passed()).isTrue();
        MarkTable table = marked(handIn("ada.lifework"));
        assertThat(MarkText.lines(table).get(1)).endsWith("1 of 7 (1 mistake)");
        assertThat(MarkText.csv(table)).contains("The rules: mistakes").endsWith(",unfinished,1,0,0,1\r\n");
        assertThat(MarkText.json(table.marks())).contains("\"mistakes\":1");
    }

    @Test
    void aTaskThatIsRetitledAcrossAQuitStaysTheSameTask() {
        given(Topology.PLANE, Pictures.pattern("OO\nO."));
        workspace.preferences().set(DraftSettings.TITLE, "Corner");
        workspace.preferences().set(DraftSettings.TEXT, "Mend it.");
        Path file = saved("week1.lifetask", workspace.school().editor()::save);
        choosers.willChoose(file);
        workspace.school().editor().edit();
        settle();
        workspace.preferences().set(DraftSettings.TITLE, "Square");

        restart();
        choosers.willChoose(file);
        workspace.save(false);

        expectNotice("Saved week1.lifetask");
        assertThat(choosers.suggestedName).isEqualTo("week1");
        assertThat(TaskSource.of(file).task().earlierTitles()).containsExactly("Corner");

        expect(() -> assertThat(session().visit().task().title()).isEqualTo("Square"));

        // A copy that was first saved elsewhere is the same task too, once it replaces the file.
        workspace.preferences().set(DraftSettings.TITLE, "Block");
        saved("elsewhere.lifetask", workspace.school().editor()::save);
        expect(() -> assertThat(session().visit().task().title()).isEqualTo("Block"));
        choosers.willChoose(file);
        workspace.school().editor().save();
        expectNotice("Saved week1.lifetask");
        assertThat(TaskSource.of(file).task().earlierTitles()).containsExactly("Corner", "Square");
    }

    @Test
    void aDraftOutlastsAQuitWhole() {
        given(Topology.PLANE, filled(0, 0, 2, 2));
        TaskEditor editor = workspace.school().editor();
        editor.chooseAim(TaskDraft.Aim.HIT);
        active.selection().select(filled(9, 9, 2, 2));
        editor.setTarget();
        workspace.preferences().set(DraftSettings.TITLE, "Barn");
        workspace.preferences().set(DraftSettings.TEXT, "Hit it.");
        String id = TaskSource.of(saved("one.lifetask", editor::save)).id();
        settle();
        restart();
        assertThat(TaskSource.of(saved("two.lifetask", workspace.school().editor()::save))
                        .id())
                .isEqualTo(id);
        settle();
    }

    @Test
    void aPresentationNeitherShowsNorChangesAPupilsWork() {
        solve("puzzles/block");
        nameThePupil("Ben");
        Work before = pupils().current().get().orElseThrow();
        task().present(true);
        assertThat(session().now().changes().isEmpty()).isTrue();
        IntStream.range(0, 3).forEach(press -> task().help(session()));
        task().open(TaskSource.at("lessons/rules"));
        expect(() -> assertThat(session().visit().task().isLesson()).isTrue());
        task().present(false);
        expect(() -> assertThat(session().visit().purpose()).isEqualTo(Visit.Purpose.DOING));
        assertThat(pupils().current().get().orElseThrow().tasks()).isEqualTo(before.tasks());
    }

    @Test
    void aLessonThatWasOnlyOpenedIsNoAnswer() {
        startTask("lessons/rules");
        nameThePupil("Ada");
        assertThat(marked(handIn("ada.lifework")).summary()).isEqualTo("1 pupil and 1 task: no answers, 1 unfinished");
    }

    @Test
    void aPatternInAFolderIsMarkedUnlessItAnswersAnotherTask() throws IOException {
        Files.createDirectory(folder.resolve("class"));
        write("class/ann.rle", "#CXRLE Pos=-1,-1\n#N My block\n#C Hints: 4294967295\nx = 2, y = 2\n2o$2o!");
        write("class/bob.rle", "#N Answer to First blink\nx = 3, y = 1\n3o!");
        List<Mark> marks =
                Marker.against(TaskSource.at("puzzles/block"), List.of(folder.resolve("class")), Progress.NONE);
        assertThat(marks)
                .map(mark -> mark.answer().pupil() + " " + mark.brief())
                .containsExactly("ann right");
        assertThat(marks.get(0).answer().work().hints()).isPositive();
    }

    @Test
    void aQuestionsBoardRunsOnlyOnceItIsAnswered() {
        workspace.preferences().set(Setting.EXPLAIN, true);
        StepSession session = startTask("lessons/other-rules");
        step(1);
        assertThat(world().generation()).isZero();
        assertThat(workspace.preferences().get(Setting.EXPLAIN)).isFalse();
        task().openCopy(session);
        expectNotice("give the answer away");
        session.choose(
                ((Activity.Question) session.now().step().activity()).choices().get(1));
        step(1);
        assertThat(world().generation()).isOne();
        restart();
        session();
        step(1);
        assertThat(world().generation()).isOne();
    }

    @Test
    void aPredictionCannotBeHadFromStepOrExplain() {
        workspace.preferences().set(Setting.EXPLAIN, true);
        startTask("puzzles/staircase");
        step(1);
        assertThat(world().generation()).isZero();
        assertThat(workspace.preferences().get(Setting.EXPLAIN)).isFalse();
    }

    @Test
    void theReleasedProgressBecomesTheFirstPupilsAndTheReleasedAnswerIsMarked() throws IOException {
        end();
        Path home = folder.resolve("home");
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
        try (Stream<Path> files = Files.walk(RELEASED.resolve("home"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(RELEASED.relativize(file)));
            }
        }
        launch();
        for (int launch = 0; launch < 2; launch++) {
            assertThat(session().visit().source().id()).isEqualTo("puzzles/first-shot");
            assertThat(session().now().drawing().count()).isEqualTo(2);
            Work ada = pupils().current().get().orElseThrow();
            assertThat(ada.name()).isEqualTo("Ada");
            assertThat(ada.on(TaskSource.at("lessons/rules").name()).solvedOf(7))
                    .isEqualTo(1);
            assertThat(ada.on(TaskSource.at("puzzles/block").name()).solvedOf(1))
                    .isEqualTo(1);
            restart();
        }
        assertThat(MarkText.lines(marked(RELEASED.resolve("answer.rle"))).get(1))
                .matches("Ada +right.*");
    }
}
