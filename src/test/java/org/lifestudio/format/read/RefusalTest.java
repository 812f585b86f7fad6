package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.format.Texts.gzipped;
import static org.lifestudio.format.Texts.read;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.rulefile.RuleSearch;

class RefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 3, y = 3;bo$2b?o$3o!                      | 2 | "?"
            bo$2bo$3o$;bo$2b?o$3o!                        | 2 | "?"
            x = 3, y = 3;bo$2bo$3o;Is it known?           | 3 | "I"
            x = 1, y = 1, rule = B3/S23;AC!               | 2 | "C"
            x = 1, y = 1, rule = B39/S23;o!               | 1 | B39/S23
            x = 1, y = 1, rule = NoSuchRule:T9,9;A!       | 1 | NoSuchRule:T9,9
            x = 1, y = 1, rule = B03/S23History;o!        | 1 | cannot have B0
            x = 1, y = 1, rule = 23/3/3;C!                | 2 | no state 3
            x = 1, y = 1, rule = B3/S23:K0,7;o!           | 1 | B3/S23:K0,7
            x = 1, y = 1, rule = B3/S23:T16385,1;o!       | 1 | limit
            x = 1, y = 1;999999999999999999999999o!       | 2 | limit
            x = 1, y = 1;400000000o!                      | 2 | squares
            x = 1, y = 1;500000001o!                      | 2 | limit
            x = 1, y = 1;1000000000000000000$o1000000000000000000$o! | 2 | limit
            '#CXRLE Pos=1;x = 1, y = 1;o!'                | 1 | Pos
            '#CXRLE Pos=9223372036854775807,0;x=1,y=1;o!' | 1 | limit
            [M2];*$;4 0 0 0 7                             | 3 | node 7
            [M2];*$;9 1 1 1 1                             | 3 | level 3
            [M2];*$;4 1 1 1                               | 3 | five
            [M2];.........*$                              | 2 | 8 by 8
            [M2];*$;oops;4 1 1 1 1                        | 3 | not a macrocell node
            [M2];63 0 0 0 0                               | 2 | limit
            [M2];1 0 0 0 2                                | 2 | state 2
            '#Life 1.06;0 0;1 one'                        | 3 | two whole numbers
            '#Life 1.06;0 0;one 1;2 2'                    | 3 | pair
            '#Life 1.05;#P 0 0;.*;.*?*'                   | 4 | "?"
            !Name: x;.O.;..O;O?O                          | 4 | "?"
            !Name: x;.O.;hello;OOO                        | 3 | "h"
            '#MCell 4.20;#L .A$..A$3?'                    | 2 | MCell
            xq4_15y                                       | 1 | cut short
            """)
    void aFaultIsNamedWithItsLine(String lines, int line, String cause) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(LifeException.class)
                .hasMessageStartingWith("sample, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hello, no pattern here",
                "bob",
                "boo!",
                "Hi Bob,\n\nIt costs $100 or 2o bob!\n...\nxoxo",
                "Chapter 1\n***\nIt was dark.",
                "Wait\n...\n...\nnothing",
                "Shopping\n1.\n2.\n* eggs\n* oil",
                "We scored\n3 2\nin the end",
                "#C only a comment",
                "$100",
                "2024",
                "{\"x\": 3, \"y\": 3}"
            })
    void proseNeverBecomesCells(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(LifeException.class).hasMessageContaining("No pattern");
    }

    @Test
    void whatIsNotTextSaysWhatItIs() {
        byte[] packed = gzipped("x = 3, y = 3\nbo$2bo$3o!".getBytes(UTF_8));

        assertThatThrownBy(() -> read(" \n")).hasMessageContaining("empty");
        assertThatThrownBy(() -> read(new byte[] {-1, -40, -1, -32, 0, 16, 'J'}))
                .hasMessageContaining("binary");
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4})).hasMessageContaining("zip");
        assertThatThrownBy(() -> read(Arrays.copyOf(packed, 20))).hasMessageContaining("cut short");
    }

    @Test
    void zerosInPlaceOfDataAreDamageButAtTheEndTheyArePadding() {
        String rows = "x = 0, y = 0\n" + "bo$".repeat(100);

        assertThatThrownBy(() -> read(rows + "\0\0\0o!")).hasMessageContainingAll("line 2", "U+0000");
        assertThat(read(rows + "\0\0\0")).isEqualTo(read(rows));
    }

    @Test
    void aMissingFileAndAFolderAreNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> PatternInput.read(folder.resolve("gone.rle"), RuleSearch.BUILT_IN, Progress.NONE))
                .hasMessageContainingAll("gone.rle", "no such file");
        assertThatThrownBy(() -> PatternInput.read(folder, RuleSearch.BUILT_IN, Progress.NONE))
                .hasMessageContainingAll(folder.toString(), "folder");
    }

    @Test
    void anEndlessStreamStopsAtTheLimit() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'b';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) 'b');
                return length;
            }
        };

        assertThatThrownBy(() -> PatternInput.read(endless, "sample", RuleSearch.BUILT_IN, Progress.NONE))
                .hasMessage("sample: The text is past the limit of 400 MB.");
    }

    @Test
    void readingCanBeCancelledEvenWithinOneLine() {
        Progress cancelled = fraction -> {
            if (fraction >= 0) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() ->
                        PatternInput.readText("x = 0, y = 0\n40000000o!", "sample", RuleSearch.BUILT_IN, cancelled))
                .isInstanceOf(CancellationException.class);
    }
}
