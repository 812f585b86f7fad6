package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.R_PENTOMINO;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.render.Theme;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.Setting;

class FilesTest extends WindowFixture {
    private static final String GLIDER_FILE =
            "#CXRLE Pos=0,0\n#N Little glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

    @Test
    void aFileOpensOnThePlaneAndTheTitleShowsEdits() throws IOException {
        Path file = open("glider.rle", GLIDER_FILE);
        expectTitle("Little glider");
        Fx.expect(() -> assertThat(world()).isEqualTo(World.of(Rule.LIFE, Topology.PLANE, GLIDER)));

        user.click(0, 0);
        expectTitle("Little glider*");
        user.shortcut(KeyCode.S);
        expectTitle("Little glider");
        assertThat(file).content().contains("2o$2bo$3o!");
    }

    @Test
    void aFileDroppedOnTheBoardOpens() throws IOException {
        Path file = Files.writeString(folder.resolve("dropped.rle"), GLIDER_FILE);
        // The headless platform's own dragging trips over windows that earlier tests have closed.
        Fx.run(() -> {
            Dragboard dragged =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            dragged.setContent(Map.of(DataFormat.FILES, List.of(file.toFile())));
            User.find("#board")
                    .fireEvent(new DragEvent(
                            DragEvent.DRAG_DROPPED, dragged, 0, 0, 0, 0, TransferMode.COPY, null, null, null));
        });
        expectCells(GLIDER);
    }

    @Test
    void aTextOfSeveralPatternsOffersThem() throws IOException {
        open("board.txt", "Glider\n.O.\n..O\nOOO\nBlock\nOO\nOO\n");
        user.click("Block (line 6)", "Open");
        expectCells(BLOCK);
    }

    @Test
    void notesAreSavedAndARecentFileReopens() {
        given(GLIDER);
        user.click("Notes", "#name");
        user.type("my_<b>ship");
        user.click("#author");
        user.type("Me");
        user.click("#comments");
        user.type("x = 1, y = 1");
        Path file = choosers.willChoose(folder.resolve("ship.rle"));
        user.click("_File", "Save as…");
        expectTitle("my_<b>ship");

        user.shortcut(KeyCode.W);
        expectText("#name", "");
        user.click("_File", "Open recent", "ship.rle  –  " + file.getParent());
        expectCells(GLIDER);
        expectText("#author", "Me");
        expectText("#comments", "x = 1, y = 1");
    }

    @Test
    void theNextLaunchComesBackWithTheBoardTheViewAndTheSettings() {
        given(Topology.PLANE, R_PENTOMINO);
        user.enter("#ruleText", "B36/S23");
        user.enter("#delay", "40");
        user.click("#themes", "Paper", "#zoomOut", "#step");
        expectText("#generation", "1");
        World world = Fx.get(this::world);
        Viewport view = Fx.get(active.camera()::viewport);

        quit();
        launch();
        Fx.expect(() -> {
            assertThat(world()).isEqualTo(world);
            assertThat(active.camera().viewport()).isEqualTo(view);
            assertThat(preferences.get(Setting.THEME)).isEqualTo(Theme.PAPER);
        });
        expectText("#delay", "40");
    }

    @Test
    void theLibraryIsSearchedAndItsEntryPlaysAndOpens() {
        given(Pattern.EMPTY);
        user.click("Library", "#search");
        user.type("pulsar");
        expectText("#entryName", "Pulsar");
        allowMotion();
        expectToMove(".topic-picture");
        expectToMove(".topic-picture");

        user.click("#openEntry");
        expectTitle("Pulsar");
        expectPart("#alive", "48");
    }

    @Test
    void aLibraryEntryIsStampedOntoTheBoard() {
        given(BLINKER);
        user.shortcut(KeyCode.F);
        user.type("block");
        expectText("#entryName", "Block");
        user.click("#stampEntry");
        expectShown("#place");
        user.click(-4, -4);
        expectCells(BLINKER.union(BLOCK.moved(-5, -5)));
    }

    @Test
    void aFolderJoinsTheLibraryWithItsUnreadableFilesListed() throws IOException {
        Path mine = Files.createDirectory(choosers.willChoose(folder.resolve("mine")));
        Files.writeString(mine.resolve("good.rle"), GLIDER_FILE);
        Files.writeString(mine.resolve("bad.rle"), "x = 1, y = 1, rule = B9/S\no!");
        user.click("Library", "#collections", "Add a folder…", "mine", "Unreadable files", "bad.rle");
        expectText("#entryPlace", "mine › bad.rle");
        Fx.expect(() -> assertThat(User.descendants(User.find("#sentence")).map(Object::toString))
                .anyMatch(text -> text.contains("B9")));

        user.click("#search");
        user.type("little glider");
        expectText("#entryName", "Little glider");
        user.press(KeyCode.ENTER);
        expectCells(GLIDER);
        user.press(KeyCode.SPACE);
        expectText("#generation", "1");

        user.click("#collections", "Remove " + mine);
        expectShown("No pattern matches.");
    }

    @Test
    void anUnexpectedErrorIsLoggedAndShownAndTheBoardIsKept() {
        given(GLIDER);
        Path log = folder.resolve("errors.log");
        Thread.setDefaultUncaughtExceptionHandler(new ErrorLog(log, notices::problem));
        active.controller()
                .begin(
                        "Fail",
                        world -> {
                            throw new IllegalStateException("a fault");
                        },
                        Origin.UNTITLED);

        expectNotice("Your board is kept. The details are in " + log);
        assertThat(log).content().contains("IllegalStateException: a fault");
        user.press(KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE);
        expectCells(GLIDER.moved(1, 1));
    }
}
