package org.lifestudio.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;

class ThemeTest {
    @ParameterizedTest
    @EnumSource
    void cellsLinesAndMarksStandOutFromTheBoard(Theme theme) {
        Palette palette = theme.palette();

        assertThat(List.of(
                        palette.alive(),
                        palette.newborn(),
                        palette.old(),
                        palette.accent(),
                        palette.born(),
                        palette.deaths(),
                        palette.border()))
                .allSatisfy(colour -> assertThat(Contrast.of(colour, palette.board()))
                        .as("%06x", colour)
                        .isGreaterThanOrEqualTo(3));
    }

    @ParameterizedTest
    @EnumSource
    void newbornAndDyingCellsStandOutFromOtherLiveOnes(Theme theme) {
        Palette palette = theme.palette();

        assertThat(Contrast.of(palette.newborn(), palette.alive())).isGreaterThanOrEqualTo(3);
        assertThat(Contrast.of(palette.dying(), palette.alive())).isGreaterThanOrEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void aHighlightedCellIsNotTakenForANewbornOne(Theme theme) {
        assertThat(StateColours.distance(
                        theme.palette().accent(), theme.palette().newborn()))
                .isGreaterThan(150);
    }

    @ParameterizedTest
    @EnumSource
    void explainsNumbersCanBeRead(Theme theme) {
        assertThat(Contrast.of(theme.palette().alive(), theme.palette().board()))
                .isGreaterThanOrEqualTo(4.5);
    }

    @Test
    void lightCyclesMoveAroundTheBoardAndNeverOverIt() {
        Grid grid = Grid.torus(20, 10);
        Viewport view = Viewport.centredOn(grid.box(), 10, 400, 300);
        BoardContent empty = BoardContent.of(World.of(Rule.LIFE, grid, Pattern.EMPTY));
        int[] still = BoardPainter.picture(World.of(Rule.LIFE, grid, Pattern.EMPTY), view, Theme.NEON.palette());
        Set<Cell> lit = new HashSet<>();
        for (int second = 0; second < 120; second++) {
            int[] pixels = new int[still.length];
            new BoardPainter()
                    .paint(empty, view, DrawOptions.plain(Theme.NEON.palette()), OptionalDouble.of(second), pixels);
            IntStream.range(0, pixels.length)
                    .filter(at -> pixels[at] != still[at])
                    .forEach(at -> lit.add(view.cellAt(at % 400, at / 400)));
        }

        assertThat(lit).hasSizeGreaterThan(50).noneMatch(cell -> grid.box().contains(cell.x(), cell.y()));
    }
}
