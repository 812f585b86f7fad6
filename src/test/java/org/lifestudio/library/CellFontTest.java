package org.lifestudio.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.lifestudio.core.Pictures;

class CellFontTest {
    @Test
    void lettersStandOneCellApartAndWordsFour() {
        assertThat(CellFont.write(" Hi é! ")).isEqualTo(Pictures.pattern("""
                O..O.OOO....OOOO.O
                O..O..O.....O....O
                OOOO..O.....OOO..O
                O..O..O.....O.....
                O..O.OOO....OOOO.O
                """));
    }

    @Test
    void noTwoCharactersLookAlike() {
        assertThat("ABCDEFGHIJKLMNOPQRSTUVWXYZÆØŁ♥0123456789.,!?:;'\"-_+=*/()<>&#"
                        .chars()
                        .mapToObj(each -> CellFont.write(Character.toString(each))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aCharacterThatTheFontLacksIsNamed() {
        assertThatThrownBy(() -> CellFont.write("A😀")).hasMessageContaining("no “😀”");
        assertThatThrownBy(() -> CellFont.write("  ")).hasMessage("Type a word first.");
    }
}
