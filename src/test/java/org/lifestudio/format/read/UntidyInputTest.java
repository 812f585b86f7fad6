package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.format.Texts.gzipped;
import static org.lifestudio.format.Texts.read;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Reading;
import org.lifestudio.format.rulefile.RuleSearch;

/** Untidy text is cleaned in one place, so each kind of untidiness is tried on every format. */
class UntidyInputTest {
    private static final Map<String, String> GLIDERS = new TreeMap<>(Map.of(
            "RLE", "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
            "bare RLE", "bo$2bo$\n3o!\n",
            "plaintext", "!Name: Glider\n.O.\n..O\nOOO\n",
            "bare picture", ".*.\n..*\n***\n",
            "Life 1.05", "#Life 1.05\n#D Glider\n#P 0 0\n.*\n..*\n***\n",
            "Life 1.06", "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
            "macrocell", "[M2] (golly)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n"));

    static Stream<Arguments> untidyGliders() {
        Map<String, Function<String, byte[]>> faults = new TreeMap<>();
        faults.put("CRLF", edited(text -> text.replace("\n", "\r\n")));
        faults.put("CR", edited(text -> text.replace("\n", "\r")));
        faults.put("CR CR LF", edited(text -> text.replace("\n", "\r\r\n")));
        faults.put("no last break", edited(String::strip));
        faults.put("Ctrl+Z", edited(text -> text + (char) 26));
        faults.put("BOM", edited(text -> (char) 0xFEFF + text));
        faults.put("indented", edited(text -> text.indent(4)));
        faults.put(
                "indented but for the first line", edited(text -> text.indent(4).strip()));
        faults.put("trailing space", edited(text -> text.replace("\n", " \t\n")));
        faults.put("no-break spaces", edited(text -> text.indent(1).replace(' ', (char) 0xA0)));
        faults.put("quoted twice", edited(text -> text.replaceAll("(?m)^", "> > ")));
        faults.put("terminal colours", edited(text -> text.replaceAll("(?m)^.+$", "\u001b[1;32m$0\u001b[m")));
        faults.put("BBCode", edited(text -> "[code]" + text.strip() + "[/code]"));
        faults.put("Markdown", edited(text -> "Look, bob:\n\n```text\n" + text + "```\nIs it known?\n"));
        faults.put(
                "email", edited(text -> "Hi Bo,\n\nit cost $10.\n" + text + "\nThanks... 2 more to come\n-- \nOb\n"));
        faults.put("UTF-16", text -> text.getBytes(UTF_16));
        faults.put("UTF-16LE without a mark", text -> text.getBytes(UTF_16LE));
        faults.put("UTF-16BE without a mark", text -> text.getBytes(UTF_16BE));
        faults.put(
                "UTF-16LE without a mark, CRLF",
                text -> text.replace("\n", "\r\n").getBytes(UTF_16LE));
        faults.put(
                "Windows-1252 no-break spaces",
                text -> text.indent(1).replace(' ', (char) 0xA0).getBytes(Charset.forName("windows-1252")));
        faults.put("UTF-32", text -> ((char) 0xFEFF + text).getBytes(Charset.forName("UTF-32LE")));
        faults.put("gzip", text -> gzipped(text.getBytes(UTF_8)));
        faults.put("gzip twice, of UTF-16", text -> gzipped(gzipped(text.getBytes(UTF_16))));
        return GLIDERS.entrySet().stream()
                .flatMap(format -> faults.entrySet().stream()
                        .map(fault -> arguments(
                                format.getKey(),
                                fault.getKey(),
                                fault.getValue().apply(format.getValue()))));
    }

    private static Function<String, byte[]> edited(UnaryOperator<String> edit) {
        return text -> edit.apply(text).getBytes(UTF_8);
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("untidyGliders")
    void anUntidyFileGivesTheCellsOfTheCleanOne(String format, String fault, byte[] bytes) {
        assertThat(read(bytes).document().world().pattern().normalised()).isEqualTo(GLIDER);
    }

    @Test
    void commentsMayBeUtf8OrWindows1252() {
        String text = "#O Renée – 1970\n3o!";

        assertThat(read(text).document().description().author()).isEqualTo("Renée – 1970");
        assertThat(read(text.getBytes(Charset.forName("windows-1252")))).isEqualTo(read(text));
    }

    @Test
    void aWordProcessorsEllipsisAndMinusAreUndone() {
        assertThat(read("…O\nO.OO")).isEqualTo(read("...O\nO.OO"));
        assertThat(read("#Life 1.06\n−3 –4")).isEqualTo(read("#Life 1.06\n-3 -4"));
    }

    @Test
    void markupInACommentIsText() {
        assertThat(read("#C > [code]`x`</pre>\n3o!").document().description().comments())
                .containsExactly("> [code]`x`</pre>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"6 ÷ 2", "ö", "민", "§ 4", "Это", "🙂"})
    void validUtf8IsNeverTakenForAnotherEncoding(String comment) {
        assertThat(read("#C " + comment + "\n3o!").document().description().comments())
                .containsExactly(comment);
        assertThat(read("3o!\n#C " + comment).document().description().comments())
                .containsExactly(comment);
    }

    @Test
    void theLastBytesCountTowardsTheEncoding() {
        assertThat(read("3o!\n#O René".getBytes(Charset.forName("windows-1252"))))
                .isEqualTo(read("3o!\n#O René"));
    }

    @Test
    void anyOtherEncodingIsReadAsWindows1252() {
        byte[] cyrillic = "#C Это самый маленький корабль\n3o!".getBytes(Charset.forName("windows-1251"));

        assertThat(read(cyrillic)).isEqualTo(read(new String(cyrillic, Charset.forName("windows-1252"))));
    }

    @Test
    void asciiThatResemblesAnEncodingsEscapesIsReadAsItIs() {
        assertThat(read("#C ~{ab~}\n3o!").document().description().comments()).containsExactly("~{ab~}");
    }

    @Test
    void pastedTextKeepsEveryCharacter() {
        Reading pasted = PatternInput.readText("#N ö\n3o!", "clipboard", RuleSearch.BUILT_IN, Progress.NONE);

        assertThat(pasted.document().description().name()).isEqualTo("ö");
    }
}
