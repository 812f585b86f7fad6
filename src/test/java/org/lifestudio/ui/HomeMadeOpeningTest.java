package org.lifestudio.ui;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Pictures;

class HomeMadeOpeningTest extends WindowFixture {
    @Test
    void theOtherReadingIsOneClickAwayAndCanBeUndone() throws IOException {
        open("5 4\n0 0\n0 1\n1 0\n1 1\n");
        expectCells(Pictures.BLOCK);
        expectNotice("read as the board's size");
        user.click("Read as cells");
        expectCells(Pictures.BLOCK.union(filled(5, 4, 1, 1)));
        expectShown("Read as a size");
        user.shortcut(KeyCode.Z);
        expectCells(Pictures.BLOCK);
    }

    @Test
    void aTextOfSeveralPatternsOffersThem() throws IOException {
        open("Glider\n.O.\n..O\nOOO\nBlock\nOO\nOO\n");
        user.click("Block (line 6)", "Open");
        expectCells(Pictures.BLOCK);
    }

    private void open(String text) throws IOException {
        Files.writeString(choosers.willChoose(folder.resolve("board.txt")), text);
        user.shortcut(KeyCode.O);
    }
}
