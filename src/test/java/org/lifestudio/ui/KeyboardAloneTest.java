package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Pictures;

/** The menus, the pages and their controls work with no mouse, and the focus stays where it can be seen. */
class KeyboardAloneTest extends WindowFixture {
    @Test
    void aMenuStaysOpenIfAltIsLetGoBeforeItsLetter() {
        user.roll(KeyCode.ALT, KeyCode.R);

        expectShown("Go to generation…");
        user.press(KeyCode.ESCAPE);
    }

    @Test
    void theArrowsGoThroughAPagesSections() {
        user.press(KeyCode.F1, KeyCode.TAB, KeyCode.RIGHT, KeyCode.RIGHT);

        expectShown("apgcode");
        expectFocusOn("Words");
        user.press(KeyCode.LEFT);
        expectFocusOn("Controls");
    }

    @Test
    void tabLeavesATextBoxAndTypesNothing() {
        user.shortcut(KeyCode.DIGIT4);
        user.press(KeyCode.TAB, KeyCode.TAB);
        expectFocusOn("#comments");

        user.press(KeyCode.TAB);

        Fx.expect(() -> assertThat(User.find("#comments").isFocused()).isFalse());
        assertThat(text("#comments")).isEmpty();
    }

    @Test
    void altDownOpensAListAndLeavesTheBoardAlone() {
        given(Pictures.GLIDER);
        Fx.run(() -> window.actions().get("exportPicture").run());
        user.press(KeyCode.TAB, KeyCode.TAB);
        expectFocusOn("#exportSubject");

        user.roll(KeyCode.ALT, KeyCode.DOWN);

        expectShown("The whole board");
        user.press(KeyCode.ESCAPE);
        expectCells(Pictures.GLIDER);
    }

    @Test
    void aPresentationKeepsExplainsSentence() {
        given(Pictures.GLIDER);
        user.press(KeyCode.F12);
        expectHidden("#fit");

        user.press(KeyCode.E, KeyCode.K);

        expectPart("#sentence", "neighbour");
    }

    private void expectFocusOn(String control) {
        Fx.expect(() -> assertThat(User.find(control).isFocusVisible()).isTrue());
    }
}
