package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.engine.auto.Evolution;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.workspace.rule.TableEditor;

/** Tests the editing of a rule's table, and the following of a rule file on disk. */
class EditingTablesTest extends WorkspaceFixture {
    private static final FileRule WIRE_WORLD = RuleSearch.BUILT_IN.find("WireWorld");
    private static final String TAIL_TO_WIRE = "any8,3";
    private static final String TAIL_TO_NOTHING = "any8,0";
    private static final Pattern CELL = filled(0, 0, 1, 1);

    /** A rule in which a lone cell in state 1 takes the state that is filled in. */
    private static final String LONE = """
            @RULE Lone
            @TABLE
            n_states:5
            neighborhood:vonNeumann
            symmetries:none
            1,0,0,0,0,%s
            """;

    @Test
    void theBoardFollowsGoodEditsWhichAreOneUndo() {
        givenATail();
        edit(TAIL_TO_WIRE, "any8,1");
        edit("any7,any8,1", "any7,any8,0");
        assertThat(nextState()).isZero();
        undo();
        assertThat(table().text()).isEqualTo(WIRE_WORLD.text());
        assertThat(editor().text().get()).isEqualTo(WIRE_WORLD.text());
        assertThat(nextState()).isEqualTo(3);
    }

    @Test
    void aFaultHasItsLineChangesNothingAndGoesWhenMended() {
        givenATail();
        edit("n_states:4", "n_states:four");
        assertThat(editor().fault().get().orElseThrow().sentence()).startsWith("Line 6: n_states must be a number");
        assertThat(table()).isEqualTo(WIRE_WORLD);
        edit("n_states:four", "n_states:5");
        assertThat(editor().fault().get()).isEmpty();
        assertThat(table().states()).isEqualTo(5);
    }

    @Test
    void anEditedWireWorldIsSavedWithItsBoard() {
        givenATail();
        edit(TAIL_TO_WIRE, TAIL_TO_NOTHING);
        assertThat(table().name()).as("Golly goes by the name").isEqualTo("WireWorld-edited");
        assertThat(editor().text().get()).startsWith("@RULE WireWorld-edited");
        assertThat(editor().hasOtherEdit().get()).isFalse();

        for (String name : List.of("edited.rle", "edited.mc")) {
            Path file = choosers.willChoose(folder.resolve(name));
            workspace.save(true);
            settle();
            assertThat(read(file).world().rule()).isEqualTo(table()).isNotEqualTo(WIRE_WORLD);
        }
    }

    @Test
    void anEditOfACommentOutlivesARestart() {
        givenATail();
        edit("# A head becomes", "# Mine. A head becomes");
        assertThat(((FileRule) active.get().rule().get()).text()).contains("# Mine.");
        restart();
        assertThat(editor().text().get()).contains("# Mine.");
    }

    @Test
    void aTextWithAFaultCanBeBroughtBackAfterARestart() {
        givenATail();
        edit(TAIL_TO_WIRE, "any8,unfinished");
        restart();
        assertThat(editor().text().get()).isEqualTo(WIRE_WORLD.text());
        expect(() -> assertThat(editor().hasOtherEdit().get()).isTrue());
        editor().bringBackLastEdit();
        expect(() -> assertThat(editor().fault().get()).isPresent());
        assertThat(editor().text().get()).contains("any8,unfinished");
    }

    @Test
    void resetSaysThatItHasBroughtBackTheOldTable() {
        givenATail();
        step(1);
        edit(TAIL_TO_WIRE, TAIL_TO_NOTHING);
        active.controller().reset();
        acceptOffer("Use the edited one");
        assertThat(nextState()).isZero();
    }

    @Test
    void anEditThatResetLeavesBehindCanBeBroughtBack() {
        givenATail();
        step(1);
        edit(TAIL_TO_WIRE, TAIL_TO_NOTHING);
        active.controller().reset();
        assertThat(table()).isEqualTo(WIRE_WORLD);
        editor().bringBackLastEdit();
        expect(() -> assertThat(nextState()).isZero());
    }

    @Test
    void aNameThatNoPatternCouldReferToIsAFault() {
        givenATail();
        edit("@RULE WireWorld", "@RULE Life");
        assertThat(editor().fault().get().orElseThrow().sentence()).startsWith("Line 1: A table cannot be called");
    }

    @Test
    void aSavedRuleTakesItsFilesNameAndIsFollowed() throws IOException {
        givenATail();
        edit(TAIL_TO_WIRE, TAIL_TO_NOTHING);
        Path file = choosers.willChoose(folder.resolve("Fuse.rule"));
        editor().saveAsFile();
        look();
        assertThat(table().name()).isEqualTo("Fuse");
        assertThat(file).content().startsWith("@RULE Fuse\n").contains(TAIL_TO_NOTHING);
        change("Fuse.rule", Files.readString(file).replace(TAIL_TO_NOTHING, "any8, 1"));
        assertThat(nextState()).isEqualTo(1);
    }

    @Test
    void aChangedFileIsReadAgainAndAFaultInItChangesNothing() {
        openLone();
        change("Lone.rule", LONE.formatted("nine"));
        expectNotice("fault at line 6");
        assertThat(nextState()).isEqualTo(2);
        change("Lone.rule", LONE.formatted(" 3"));
        assertThat(nextState()).isEqualTo(3);
        assertThat(notices.showing().get()).noneMatch(notice -> notice.text().contains("fault"));
    }

    @Test
    void aHiddenTabFollowsItsFileOnceItIsShown() {
        openLone();
        tabs.addBlank();
        change("Lone.rule", LONE.formatted(" 3"));
        tabs.showNeighbour(-1);
        expect(() -> assertThat(nextState()).isEqualTo(3));
    }

    @Test
    void anEditAndTheFileDoNotOverwriteEachOther() {
        openLone();
        edit("0,2", "0,4");
        assertThat(folder.resolve("Lone.rule")).hasContent(LONE.formatted(2));
        change("Lone.rule", LONE.formatted(" 3"));
        assertThat(nextState()).isEqualTo(4);
        acceptOffer("Use the file");
        assertThat(nextState()).isEqualTo(3);
    }

    @Test
    void aFileThatChangedBetweenLaunchesIsOffered() {
        openLone();
        write("Lone.rule", LONE.formatted(" 3"));
        restart();
        acceptOffer("Use the file");
        assertThat(nextState()).isEqualTo(3);
    }

    private void givenATail() {
        given(World.of(WIRE_WORLD, GRID, Cells.of(CELL, 2)));
    }

    private void openLone() {
        write("Lone.rule", LONE.formatted(2));
        open("lone.rle", "x = 1, y = 1, rule = Lone\nA!\n");
        look();
    }

    private TableEditor editor() {
        return workspace.ruleTables();
    }

    private FileRule table() {
        return (FileRule) world().rule();
    }

    /** Returns the state that the board's one cell has a generation later. */
    private int nextState() {
        return Evolution.after(world(), 1, Progress.NONE).cells().normalised().stateAt(0, 0);
    }

    /** Replaces a part of the table's text, and waits until the board has the text or it has been refused. */
    private void edit(String part, String replacement) {
        settle();
        String text = editor().text().get().replace(part, replacement);
        Optional<TableEditor.Fault> before = editor().fault().get();
        editor().type(text);
        editor().apply();
        expect(() -> assertThat(table().text().equals(editor().text().get())
                        || editor().fault()
                                .get()
                                .filter(now -> !before.equals(Optional.of(now)))
                                .isPresent())
                .isTrue());
    }

    private void change(String name, String text) {
        write(name, text);
        look();
    }

    private void look() {
        settle();
        workspace.ruleFiles().look();
        expect(() -> assertThat(workspace.ruleFiles().isLooking()).isFalse());
        settle();
    }
}
