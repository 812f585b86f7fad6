package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.core.Grid;
import org.lifestudio.core.NaiveLife;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.Theme;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.picture.ThumbnailRow;
import org.lifestudio.ui.picture.Thumbnails;

/** Tests the tray of parts in the window, and how it shows the outcome before a part is placed. */
class PartsTest extends WindowFixture {

    private static final Pattern GLIDER = Pictures.GLIDER;
    private static final Grid ROOMY = Grid.bounded(60, 50);

    @Test
    void aPatternIsBuiltFromPartsOfTwoOtherTabsAndTheyOutlastARestart() {
        given(GLIDER);
        user.shortcut(KeyCode.A);
        user.shortcut(KeyCode.K);
        user.type("my_ship");
        user.press(KeyCode.ENTER);
        expectShown("my_ship");
        user.shortcut(KeyCode.N);
        given(Zoo.EATER);
        user.shortcut(KeyCode.C);
        user.click("Copy 1");
        expectShown("#place");
        user.shortcut(KeyCode.N);
        expectCells(Pattern.EMPTY);
        user.click(-5, -5);
        user.click("my_ship");
        expectPart("#selected", "Corner");
        Fx.expect(() -> assertThat(held().count()).isEqualTo(5));
        user.click(1, 1);
        expectCells(GLIDER.union(Zoo.EATER.moved(-7, -7)));
        assertThat(folder.resolve("home/parts/my_ship.rle")).content().contains("bo$2bo$3o!");
        quit();
        launch();
        expectShown("my_ship");
        expectShown("Copy 1");
    }

    @Test
    void aRemovedPartCanBeBroughtBackAndABadFileSaysWhatIsWrong() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("home/parts")).resolve("Letter.rle"),
                "Dear Bob, see you at noon.");
        user.press(KeyCode.P);
        user.click("Letter");
        expectNotice("No pattern");
        user.point("Snark", 0.5);
        user.holding(MouseButton.SECONDARY, () -> {});
        user.holding(KeyCode.SHIFT, () -> user.press(KeyCode.F10));
        user.click("Remove from the parts");
        expectHidden("Snark");
        user.click("Bring it back");
        expectShown("Snark");
    }

    @Test
    void aPartIsPickedUpByKeyboardAlone() {
        given(GLIDER);
        user.shortcut(KeyCode.A);
        user.shortcut(KeyCode.K);
        expectShown("Eater 1");
        user.holding(KeyCode.SHIFT, () -> user.press(KeyCode.TAB));
        user.press(KeyCode.HOME, KeyCode.DOWN, KeyCode.ENTER);
        expectShown("#place");
        assertThat(Fx.get(this::held)).isEqualTo(Zoo.EATER.centred());
    }

    @Test
    void aThumbnailFollowsTheTheme() {
        user.press(KeyCode.P);
        for (Theme theme : List.of(Theme.NEON, Theme.PAPER)) {
            Fx.run(() -> preferences.set(Setting.THEME, theme));
            Fx.expect(() -> {
                Image picture = ((ImageView)
                                User.find("Eater 1").getParent().getParent().lookup(".image-view"))
                        .getImage();
                assertThat(picture).isNotNull();
                assertThat(Thumbnails.pixels(picture).argb().get())
                        .isEqualTo(Thumbnails.pixels(Thumbnails.of(Zoo.EATER, ThumbnailRow.SIDE, theme.palette()))
                                .argb()
                                .get());
            });
        }
    }

    @Test
    void theOutcomeFollowsEachMoveAndIsNeverThatOfAnotherPlace() {
        given(ROOMY, Zoo.EATER.moved(12, 12));
        pickUp("Glider SE");
        user.point(1, 1);
        expectPart("#hint", "Is eaten by the eater");
        Fx.expect(() -> assertThat(pixel(7, 7)).as("its path").isNotEqualTo(pixel(-20, 15)));
        Fx.run(() -> {
            paste.nudge(2, 0);
            assertThat(text("#hint")).isEmpty();
        });
        expectPart("#hint", "Breaks the eater");
        user.press(KeyCode.LEFT, KeyCode.LEFT);
        expectPart("#hint", "Is eaten by the eater");
        user.press(KeyCode.O);
        expectText("#hint", "");
        Fx.expect(() -> assertThat(pixel(7, 7)).isEqualTo(pixel(-20, 15)));

        user.press(KeyCode.O, KeyCode.RIGHT, KeyCode.RIGHT);
        expectPart("#hint", "Breaks the eater");
        user.press(KeyCode.J);
        expectPart("#hint", "Is eaten by the eater");
        user.click(); // The mouse has not moved, so the part lands where it has jumped to.
        Fx.expect(() -> assertThat(world().pattern().count()).isEqualTo(7 + 5));
        assertThat(NaiveLife.after(100, Fx.get(this::world)).pattern()).isEqualTo(Zoo.EATER.moved(12, 12));
    }

    @Test
    void aPuzzleOffersNoJumpAndNoOutcome() {
        user.click("#learnPage", "#showPuzzles", "#puzzles-staircase");
        expectShown("#taskText");
        pickUp("Glider SE");
        user.point(0, 0);
        expectHidden("#jump");
        expectText("#hint", "");
    }

    private void pickUp(String part) {
        user.press(KeyCode.P);
        user.click(part);
        expectShown("#place");
    }

    private Pattern held() {
        return paste.floating().get().orElseThrow().cells().occupied();
    }
}
