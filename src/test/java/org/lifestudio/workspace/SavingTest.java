package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.GLIDER;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.simulation.Pace;
import org.lifestudio.workspace.user.Questions;

/** Save never drops what the file or the board held, whatever else is going on. */
class SavingTest extends WorkspaceFixture {
    private static final String GLIDER_FILE = "#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!";
    private static final String BLINKER_FILE = "#CXRLE Pos=0,0\nx = 3, y = 1\n3o!";
    private static final String DIEHARD_FILE = "x = 8, y = 3\n6bo$2o$bo3b3o!";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rule.lif | #Life 1.05/#R 23\\36/#P 0 0/.*./..*/*** | the rule B36/S23",
                "inside.cells | x = 3, y = 3, rule = B3\\S23:T20,20/bo$2bo$3o! | the grid",
                "post.rle | Only this file has these words.//x = 3, y = 3/bo$2bo$3o! | text around the pattern"
            })
    void aSaveThatWouldLoseSomethingAsksFirst(String name, String lines, String loss) {
        String text = lines.replace('/', '\n').replace('\\', '/');
        Path file = open(name, text);
        assertThat(title()).isEqualTo(name);
        save();
        assertThat(user.question).contains(loss);
        Path copy = choosers.willChoose(folder.resolve("copy.rle"));
        answer("Save as…");
        assertThat(title()).isEqualTo("copy.rle");
        assertThat(file).hasContent(text);
        assertThat(read(copy).world()).isEqualTo(world());
    }

    @Test
    void aLaterGenerationGoesToACopyByDefault() {
        Path file = open("diehard.rle", DIEHARD_FILE);
        worldAt(130);
        save();
        assertThat(user.question).contains("earlier generation", "130");
        assertThat(user.answers).map(Questions.Answer::label).containsExactly("Save a copy…", "_Replace");
        Path copy = choosers.willChoose(folder.resolve("later.rle"));
        answer("Save a copy…");
        assertThat(file).hasContent(DIEHARD_FILE);
        assertThat(read(copy).world().generation()).isEqualTo(130);
        active.controller().reset();
        assertThat(title()).isEqualTo("diehard.rle");
    }

    @Test
    void aStartThatWasReplacedInItsFileIsUnsavedEvenAfterARestart() {
        Path file = open("diehard.rle", DIEHARD_FILE);
        World start = world();
        worldAt(130);
        save();
        answer("_Replace");
        assertThat(read(file).world().pattern()).isEqualTo(Pattern.EMPTY);
        restart();
        assertThat(title()).isEqualTo("diehard.rle");
        assertThat(worldAt(0)).isEqualTo(start);
        assertThat(title()).isEqualTo("diehard.rle*");
        restart();
        worldAt(130);
        assertThat(title()).isEqualTo("diehard.rle");
        active.controller().reset();
        save();
        assertThat(read(file).world()).isEqualTo(start);
    }

    @Test
    void saveAsOntoItsOwnFileAsksLikeSave() {
        Path file = choosers.willChoose(open("diehard.rle", DIEHARD_FILE));
        step(2);
        workspace.saver().saveAs(active.get());
        settle();
        assertThat(user.question).contains("earlier generation");
        assertThat(file).hasContent(DIEHARD_FILE);
    }

    @Test
    void aFormatThatCannotHoldTheMarksAsksBeforeWritingAndLeavesTheTabUnsaved() {
        given(World.of(Rule.parse("LifeHistory"), Topology.PLANE, GLIDER));
        active.get().board().stroke(filled(9, 9, 2, 1), MarkedRule.WALL);
        World marked = world();
        Path file = choosers.willChoose(folder.resolve("plain.cells"));
        save();
        assertThat(user.question).contains("the marks");
        assertThat(file).doesNotExist();
        answer("Save anyway");
        assertThat(read(file).world().pattern()).isEqualTo(GLIDER);
        assertThat(title()).isEqualTo("Untitled*");
        closeTab();
        restart();
        reopenTab();
        assertThat(world()).isEqualTo(marked);
    }

    @Test
    void itsOwnFileInAFormatThatLosesTheRuleLeavesTheTabUnsaved() {
        open("rule.lif", "#Life 1.05\n#R 23/36\n#P 0 0\n***\n");
        save();
        answer("_Replace");
        assertThat(title()).isEqualTo("rule.lif*");
        save();
        assertThat(user.question).doesNotContain("Another program");
    }

    @Test
    void aFileThatAnotherProgramChangedIsReloadedOrOverwrittenOnlyByChoice() {
        Path file = open("shared.rle", GLIDER_FILE);
        assertThat(cells()).isEqualTo(GLIDER);
        write("shared.rle", BLINKER_FILE);
        save();
        answer("Reload");
        assertThat(cells()).isEqualTo(BLINKER);
        active.controller().undo();
        assertThat(cells()).isEqualTo(GLIDER);
        save();
        answer("_Replace");
        expectNotice("Saved shared.rle");
        assertThat(read(file).world().pattern()).isEqualTo(GLIDER);
    }

    @Test
    void savesThatWaitOutliveEscapeUndoAndClosingAndDoNotMistakeEachOtherForAnotherProgram() {
        Path file = open("mine.rle", BLINKER_FILE);
        assertThat(cells()).isEqualTo(BLINKER);
        CompletableFuture<Void> slowDisk = new CompletableFuture<>();
        workspace.jobs().saveQuietly(slowDisk::join);
        draw(filled(3, 0, 1, 1));
        workspace.saver().save(active.get());
        draw(filled(4, 0, 1, 1));
        workspace.saver().save(active.get());
        workspace.stop();
        active.controller().undo();
        tabs.close(active.get().slot());
        slowDisk.complete(null);
        settle();
        assertThat(read(file).world().pattern()).isEqualTo(filled(0, 0, 5, 1));
        reopenTab();
        assertThat(cells()).isEqualTo(filled(0, 0, 4, 1));
        assertThat(title()).isEqualTo("mine.rle*");
    }

    @Test
    void aCutFromARunAtFullSpeedLeavesNothingOfWhatItCopied() {
        given(World.of(Rule.LIFE, Grid.torus(256, 256), new Soup(Box.centred(256, 256), 0.4, 1).cells()));
        active.get().pace().set(new Pace(0, 1, 0, false));
        active.controller().play();
        expect(() -> assertThat(active.snapshot().generation()).isPositive());
        active.selection().selectAll();
        workspace.clipboard().cut();
        expect(() -> assertThat(active.inView().pattern()).isEqualTo(Pattern.EMPTY));
        active.controller().undo();
        assertThat(world())
                .isEqualTo(read(write("cut.rle", user.text().orElseThrow())).world());
    }

    @Test
    void aFileThatIsAskedForAgainShowsWhatItHoldsNow() {
        open("a.rle", DIEHARD_FILE);
        World start = world();
        worldAt(130);
        tabs.addBlank();
        restart();
        workspace.opener().open(folder.resolve("a.rle"));
        assertThat(world()).isEqualTo(start);
        open("a.rle", GLIDER_FILE);
        assertThat(cells()).isEqualTo(GLIDER);
        assertThat(tabNames()).containsExactly("a.rle", "Untitled");
    }

    @Test
    void aFileThatIsAskedForAgainTakesItsRuleFileAsItIsNowEvenAfterASave() {
        String table = "@RULE Drip\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,%d\n";
        write("Drip.rule", table.formatted(2));
        Path file = open("drip.rle", "x = 1, y = 1, rule = Drip\nA!");
        save();
        write("Drip.rule", table.formatted(1));
        workspace.opener().open(file);
        settle();
        assertThat(worldAt(1).cells()).isEqualTo(Cells.of(filled(0, 0, 1, 2)));
    }

    @Test
    void aSaveBesideARuleFileThatHasChangedSaysThatTheFileNowHasItsOwnTable() {
        String table = "@RULE Drip\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,%d\n";
        write("Drip.rule", table.formatted(2));
        Path file = open("drip.rle", "x = 1, y = 1, rule = Drip\nA!");
        write("Drip.rule", table.formatted(1));
        save();
        expectNotice("Drip.rule beside it is not the table that this board runs");
        assertThat(read(file).world()).isEqualTo(world());
    }

    @Test
    void aFileWhoseTabHasEditsAsksAndTheEditsOutliveEitherAnswer() {
        Path file = open("a.rle", BLINKER_FILE);
        draw(filled(3, 0, 1, 1));
        workspace.opener().open(file);
        answer("Cancel");
        assertThat(cells()).isEqualTo(filled(0, 0, 4, 1));
        workspace.opener().open(file);
        answer("_Show the file");
        assertThat(cells()).isEqualTo(BLINKER);
        restart();
        reopenTab();
        assertThat(cells()).isEqualTo(filled(0, 0, 4, 1));
    }
}
