package org.lifestudio.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.ReadException;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.file.DraftReader;
import org.lifestudio.learn.file.TaskDraft;
import org.lifestudio.learn.file.TaskReader;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.file.TaskWriter;

class TaskFilesTest {
    private static final String TASK = """
            version: 1
            title: Café
            text: Make it still.
            board: |
              ....
              .OO.
              .O_.
            goals:
              - is: still life
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: 1       | version: 2                 | line 1: This task is from a newer
            title:           | name:                      | line 2: “name” is not a key here
            Make it still.   | Hint: be still             | line 3: This is not valid YAML
            Make it still.   | [a, b]                     | line 3: “text” must be plain text
            .OO.             | .OO                        | line 6: This row has 3 cells, and the first has 4
            .O_.             | .O#.                       | line 7: “#” is not a cell
            still life       | calm                       | line 9: “is” must be one of
            is: still life   | lasts: 99999999999999      | line 9: “lasts” must be a whole number from 1 to 10,000
            is: still life   | hits target by: 9          | line 9: The board has no target
            is: still life   | becomes: OO                | line 9: This picture must be the size of the board
            title: Café      | text: Twice                | line 3: “text” is given twice
            title: Café      | rule: B3/S23:T2,2          | line 4: The picture is larger than the grid
            title: Café      | rule: 345/2/4              | line 2: A task needs the plane or a grid
            title: Café      | run to: 4                  | line 1: Exactly one of these
            """)
    void aBrokenTaskGetsItsLineAndCause(String sound, String broken, String message) {
        assertThatThrownBy(() -> TaskReader.read(TASK.replace(sound, broken), "t"))
                .isInstanceOf(ReadException.class)
                .hasMessageStartingWith("t, " + message);
    }

    @Test
    void tooManyStepsOrChoicesAreRefused() {
        String head = "version: 1\ntitle: T\n";
        assertThatThrownBy(() ->
                        TaskReader.read(head + "steps:\n" + "- {text: T, board: O, run to: 1}\n".repeat(201), "t"))
                .hasMessageContaining("“steps” may have at most 200");
        assertThatThrownBy(
                        () -> TaskReader.read(head + "text: T\nboard: O\nchoices:\n" + "- right: A\n".repeat(51), "t"))
                .hasMessageContaining("“choices” may have at most 50");
    }

    @Test
    void aTaskIsOnlyData() {
        assertThat(TaskReader.read(TASK.replace("Café", "!!java.io.File ${HOME}"), "t")
                        .title())
                .isEqualTo("${HOME}");
        assertThatThrownBy(() -> TaskReader.read("a: &a [1, 1]\nb: [*a, *a]", "t"))
                .isInstanceOf(ReadException.class);
        assertThatThrownBy(() -> TaskReader.read("[".repeat(100_000), "t")).isInstanceOf(ReadException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aTaskSavedByNotepadIsTheSameTask(String charset) throws IOException {
        Path clean = Files.writeString(folder.resolve("clean.lifetask"), TASK);
        Path saved = Files.writeString(
                folder.resolve("saved.lifetask"), "\uFEFF" + TASK.replace("\n", "\r\n"), Charset.forName(charset));
        assertThat(TaskSource.of(saved))
                .extracting(TaskSource::id, TaskSource::task)
                .containsExactly(TaskSource.of(clean).id(), TaskSource.of(clean).task());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "AS_IN_FILE")
    void aTeachersTextAndBoardComeBackAsTheyWere(TaskDraft.Aim aim) throws IOException {
        String text = "Say: \"no\" # really\n- <b>true</b>";
        World world = World.of(Rule.parse("B36/S23"), Grid.torus(9, 8), Pictures.pattern("OOOO"));
        Pattern area = Pattern.filled(new Box(-1, -1, 3, 2));
        DraftLayout layout = DraftLayout.NONE
                .withArea(area)
                .withTarget(Pattern.filled(aim == TaskDraft.Aim.HIT ? new Box(-4, -4, 1, 1) : new Box(3, 0, 1, 1)));
        String written = TaskWriter.text(
                new TaskDraft("007", text, List.of("null"), aim, 40, 3, List.of("no", "1.0"), world, layout),
                Progress.NONE);
        TaskDraft again = DraftReader.read(Files.writeString(folder.resolve("t.lifetask"), written));
        assertThat(again.aim()).isEqualTo(aim);
        assertThat(TaskWriter.text(again, Progress.NONE)).isEqualTo(written);
        LearningTask task = TaskReader.read(written, "t");
        Step step = task.steps().get(0);
        assertThat(List.of(task.title(), step.text(), step.hints(), step.board().area()))
                .containsExactly("007", text, List.of("null"), area);
        assertThat(step.board().world()).isEqualTo(aim == TaskDraft.Aim.PARENT ? world.with(Cells.EMPTY) : world);
    }

    @Test
    void aTeachersCommentsOutliveTheForm(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("t.lifetask"), """
            # For year 7
            version: 1
            title: "Corner #1" # rename this

            text: | # keep it short
              Make it still.
              # is no comment here
            goals:
              # easy
              - is: still life
            board: |
              OO
              O.
            # the end
            """);
        String written = TaskWriter.text(DraftReader.read(file), Progress.NONE);
        assertThat(written).startsWith("# For year 7\n# rename this\n# keep it short\n# easy\n# the end\nversion:");
        assertThat(TaskWriter.text(DraftReader.read(Files.writeString(file, written)), Progress.NONE))
                .isEqualTo(written);
    }

    @Test
    void aTaskThatIsSolvedAlreadyIsRefused() {
        TaskDraft draft = new TaskDraft(
                "T",
                "T",
                List.of(),
                TaskDraft.Aim.STILL_LIFE,
                1,
                0,
                List.of(),
                Pictures.plane("OO\nOO"),
                DraftLayout.NONE);
        assertThatThrownBy(() -> TaskWriter.text(draft, Progress.NONE))
                .hasMessage("The untouched board meets the goal already.");
    }

    @Test
    void everyBuiltInPuzzleGoesThroughTheFormUnchanged() {
        for (TaskSource source : TaskSource.builtIn().stream()
                .filter(each -> !each.task().isLesson())
                .toList()) {
            TaskDraft draft =
                    DraftReader.read(Path.of("src/main/resources/org/lifestudio/learn", source.id() + ".lifetask"));
            assertThat(TaskReader.read(TaskWriter.text(draft, Progress.NONE), "t"))
                    .isEqualTo(source.task());
        }
    }
}
