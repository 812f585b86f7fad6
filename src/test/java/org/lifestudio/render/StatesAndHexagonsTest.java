package org.lifestudio.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;

class StatesAndHexagonsTest {
    private static final Rule HEXAGONAL = Rule.parse("B2/S34H");

    @ParameterizedTest
    @EnumSource
    void marksCanBeToldApartInEveryTheme(Theme theme) {
        int[] colours = StateColours.of(Rule.parse("LifeSuper"), theme.palette());

        for (int state = 1; state < colours.length; state++) {
            for (int other = 0; other < state; other++) {
                assertThat(StateColours.distance(colours[state], colours[other]))
                        .as(state + " and " + other)
                        .isGreaterThan(100);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 1, 0.05})
    void aLiveCellShowsAmongMarksAtAnyZoom(double scale) {
        Palette palette = Theme.PAPER.palette();
        Rule rule = Rule.parse("LifeHistory");
        Cells cells = Cells.of(Pattern.filled(Box.centred(256, 256)), MarkedRule.ENVELOPE)
                .overlaid(Cells.of(Pattern.filled(Box.centred(1, 1))));

        int[] pixels = BoardPainter.picture(
                World.of(rule, Topology.PLANE, cells), Viewport.centredOn(Box.centred(1, 1), scale, 81, 81), palette);

        assertThat(pixels).contains(StateColours.of(rule, palette)[MarkedRule.ENVELOPE]);
        assertThat(IntStream.of(pixels)).anyMatch(pixel -> StateColours.distance(pixel, palette.alive()) < 70);
    }

    @Test
    void everyPixelBelongsToTheHexagonWithTheNearestMiddle() {
        Viewport view = Viewport.centredOn(Box.centred(1, 1), 40, 200, 200)
                .under(HEXAGONAL)
                .dragged(13, -27);
        for (int x = 0; x < 200; x += 3) {
            for (int y = 0; y < 200; y += 3) {
                Cell hit = view.cellAt(x, y);
                for (Cell other :
                        Pattern.filled(Box.spanning(hit, hit).grown(1)).cells()) {
                    assertThat(distance(view, hit, x, y)).isLessThanOrEqualTo(distance(view, other, x, y) + 1.5);
                }
                assertThat(view.visible().contains(hit.x(), hit.y())).isTrue();
            }
        }
    }

    @Test
    void theHexagonThatIsHitIsTheOneThatIsDrawn() {
        Viewport view = Viewport.centredOn(Box.centred(1, 1), 30, 200, 200).under(HEXAGONAL);
        Cell cell = view.cellAt(150, 40);
        Palette palette = Theme.PAPER.palette();

        int[] pixels =
                BoardPainter.picture(World.of(HEXAGONAL, Topology.PLANE, Pattern.of(List.of(cell))), view, palette);

        assertThat(IntStream.range(0, pixels.length)
                        .filter(i -> pixels[i] == palette.alive())
                        .mapToObj(i -> view.cellAt(i % 200, i / 200)))
                .hasSizeGreaterThan(600)
                .containsOnly(cell);
        assertThat(view.zoomed(3, 150, 40).cellAt(150, 40)).isEqualTo(cell);
        assertThat(view.dragged(-70, 90).cellAt(80, 130)).isEqualTo(cell);
    }

    private static double distance(Viewport view, Cell cell, int x, int y) {
        return Math.hypot(
                view.left(cell.x(), cell.y()) + view.scale() / 2 - x - 0.5,
                view.top(cell.y()) + view.rowHeight() / 2 - y - 0.5);
    }
}
