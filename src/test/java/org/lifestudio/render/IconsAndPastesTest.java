package org.lifestudio.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.rulefile.EditedRule;
import org.lifestudio.format.rulefile.RuleFile;
import org.lifestudio.format.rulefile.RuleText;
import org.lifestudio.format.standard.EmbeddedRules;

/** Tests how the cell at the origin is drawn when it has an icon, or a paste over it. */
class IconsAndPastesTest {
    private static final Palette PALETTE = Theme.NEON.palette();
    private static final Box BOX = new Box(0, 0, 1, 1);
    private static final Pattern CELL = Pattern.filled(BOX);
    private static final int GREEN = 0xFF00C800;
    private static final int SCALE = 21;
    private static final String TABLE = """
            @RULE Pictured
            @TABLE
            n_states:3
            neighborhood:Moore
            symmetries:none
            @COLORS
            1 0 200 0
            2 0 200 0
            @ICONS
            """;

    /** One icon of two by two pixels. Its top left has the colour that is filled in, and its bottom right is gray. */
    private static final String XPM = """
            XPM
            /* width height colours characters */
            "2 2 3 1"
            ". c #000000"
            "# c #%s"
            "g c #808080"
            "#."
            ".g"
            """;

    @Test
    void aGrayIconHasTheColourOfItsStateAndServesLaterStates() {
        Drawn drawn = draw(TABLE + XPM.formatted("FFFFFF"), 2, SCALE, true);
        assertThat(drawn.at(0.25, 0.25)).isEqualTo(GREEN);
        assertThat(drawn.at(0.75, 0.25)).isEqualTo(PALETTE.board());
        assertThat(drawn.at(0.75, 0.75)).isEqualTo(Palette.blend(PALETTE.board(), GREEN, 0x80 / 255.0));
    }

    @Test
    void aColouredIconKeepsItsColours() {
        Drawn drawn = draw(TABLE + XPM.formatted("FFFF00000000"), 1, SCALE, true);
        assertThat(drawn.at(0.25, 0.25)).isEqualTo(0xFFFF0000);
        assertThat(drawn.at(0.75, 0.75)).isEqualTo(0xFF808080);
    }

    @Test
    void aNamedSetIsDrawnOnlyWhenNearAndSwitchedOn() {
        Drawn circle = draw(TABLE + "circles", 1, SCALE, true);
        assertThat(circle.at(0.5, 0.5)).isEqualTo(GREEN);
        assertThat(circle.at(0.97, 0.97)).isEqualTo(PALETTE.board());
        assertThat(draw(TABLE + "circles", 1, SCALE, false).at(0.97, 0.97)).isEqualTo(GREEN);
        assertThat(draw(TABLE + "diamonds", 1, 6, true).at(0.97, 0.97)).isEqualTo(GREEN);
    }

    @Test
    void iconsTravelWithAPatternsRule() {
        FileRule rule = EditedRule.parse(TABLE + XPM.formatted("FF0000"), "");
        assertThat(draw(String.join("\n", EmbeddedRules.lines(rule)), 1, SCALE, true)
                        .at(0.25, 0.25))
                .isEqualTo(0xFFFF0000);
    }

    @Test
    void aRuleWithFaultyIconsRunsWithoutThemAndTheEditorNamesTheLine() {
        String text = TABLE + XPM.formatted("FFFFFF").replace("\".g\"", "\".x\"");
        assertThat(draw(text, 1, SCALE, true).at(0.75, 0.25)).isEqualTo(GREEN);
        assertThatThrownBy(() -> EditedRule.parse(text, ""))
                .hasMessageContaining("line 17: The icons have no colour called \"x\"");
    }

    @Test
    void aPasteHasTheColoursThatItWillHaveOncePlaced() {
        Rule history = Rule.parse("LifeHistory");
        Rule brain = Rule.parse("/2/3");
        for (int state = 1; state < history.states(); state++) {
            int colour = pasted(state, history, history);
            int[] colours = StateColours.of(history, PALETTE);
            assertThat(IntStream.range(0, colours.length)
                            .boxed()
                            .min(Comparator.comparingDouble(each -> StateColours.distance(colours[each], colour))))
                    .contains(state);
        }
        assertThat(pasted(3, history, brain)).isEqualTo(pasted(1, brain, brain));
        assertThat(pasted(MarkedRule.WALL, history, brain)).isEqualTo(PALETTE.board());
    }

    private record Drawn(Viewport view, int[] pixels) {
        /** Returns the colour at a point of the cell, where x and y are from 0 to 1. */
        int at(double x, double y) {
            return pixels[
                    (int) (view.top(0) + y * view.scale()) * view.width() + (int) (view.left(0) + x * view.scale())];
        }
    }

    private static int pasted(int state, Rule from, Rule to) {
        BoardContent.Paste paste = new BoardContent.Paste(Cells.of(CELL, state), from, to);
        return draw(
                        new BoardContent(
                                to,
                                Topology.PLANE,
                                Cells.EMPTY,
                                Pattern.EMPTY,
                                BigInteger.ZERO,
                                null,
                                List.of(),
                                paste),
                        SCALE,
                        true)
                .at(0.5, 0.5);
    }

    private static Drawn draw(String ruleText, int state, int scale, boolean icons) {
        Rule rule = RuleFile.parse("Pictured", new RuleText("Pictured.rule", 1, ruleText));
        return draw(BoardContent.of(World.of(rule, Topology.PLANE, Cells.of(CELL, state))), scale, icons);
    }

    private static Drawn draw(BoardContent content, int scale, boolean icons) {
        Viewport view = Viewport.centredOn(BOX, scale, 40, 40);
        int[] pixels = new int[40 * 40];
        new BoardPainter()
                .paint(
                        content,
                        view,
                        new DrawOptions(PALETTE, false, false, false, icons),
                        OptionalDouble.empty(),
                        pixels);
        return new Drawn(view, pixels);
    }
}
