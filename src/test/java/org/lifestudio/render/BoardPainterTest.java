package org.lifestudio.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.pattern;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;

class BoardPainterTest {
    private static final Palette PAPER = Theme.PAPER.palette();
    private static final Viewport CLOSE = Viewport.centredOn(new Box(-5, -5, 10, 10), 10, 100, 100);
    private static final Pattern UPRIGHT = pattern("O\nO\nO").moved(1, -1);

    private final BoardPainter painter = new BoardPainter();

    @Property(tries = 200, seed = "1")
    void theCellUnderAPixelColoursThatPixelAtEveryZoom(@ForAll long seed) {
        Random random = new Random(seed);
        Box far = new Box(random.nextLong() >> 4, random.nextLong() >> 4, 1, 1);
        Viewport viewport = Viewport.centredOn(far, Math.pow(2, 2 - 40 * Math.pow(random.nextDouble(), 3)), 91, 60)
                .dragged(random.nextDouble(), random.nextDouble());
        int x = random.nextInt(91);
        int y = random.nextInt(60);

        int[] pixels = picture(Pattern.of(List.of(viewport.cellAt(x, y))), viewport);

        assertThat(pixels[y * 91 + x]).isNotEqualTo(PAPER.board());
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel != PAPER.board()).count())
                .isLessThanOrEqualTo(16);
    }

    @Property(tries = 100, seed = "2")
    void zoomingKeepsTheCellUnderThePointer(@ForAll long seed) {
        Random random = new Random(seed);
        Viewport viewport = Viewport.centredOn(new Box(1L << 59, -77, 9, 9), 2 + 30 * random.nextDouble(), 800, 600);
        int x = random.nextInt(800);
        int y = random.nextInt(600);

        assertThat(viewport.zoomedOneNotch(random.nextBoolean(), x, y).cellAt(x, y))
                .isEqualTo(viewport.cellAt(x, y));
    }

    @Test
    void denserCellsAreDarkerBelowOnePixelToACell() {
        Box box = new Box(0, 0, 1024, 1024);
        Viewport viewport = Viewport.centredOn(box, 1, 16, 16).fitted(box, 0, 1);

        int sparse = picture(new Soup(box, 0.02, 1).cells(), viewport)[100] & 0xFF;
        int dense = picture(new Soup(box, 0.4, 1).cells(), viewport)[100] & 0xFF;

        assertThat(sparse).isStrictlyBetween(dense, 0xFF);
    }

    @Test
    void theWholeFilledPlaneIsDrawnWithoutExpandingIt() {
        Viewport viewport = Viewport.centredOn(Pattern.PLANE, 1, 400, 400).fitted(Pattern.PLANE, 10, 1);

        assertThat(picture(Pattern.filled(Pattern.PLANE), viewport)[200 * 400 + 200])
                .isEqualTo(PAPER.alive());
    }

    @Test
    void onlyCellsMissingFromTheGenerationBeforeAreNewborn() {
        int[] pixels = paint(UPRIGHT, 1, BLINKER, DrawOptions.plain(PAPER));

        assertThat(at(pixels, 1, -1)).isEqualTo(PAPER.newborn());
        assertThat(at(pixels, 1, 0)).isEqualTo(PAPER.alive());
        assertThat(at(pixels, 0, 0)).isEqualTo(PAPER.board());
    }

    @Test
    void survivorsAgeAndTheDeadLeaveATrailThatFades() {
        DrawOptions look = new DrawOptions(PAPER, true, true, true, false);
        paint(BLINKER, 0, null, look);
        int[] pixels = paint(UPRIGHT, 1, null, look);
        assertThat(at(pixels, 0, 0)).isNotIn(PAPER.board(), PAPER.alive());

        for (int generation = 2; generation <= Ages.OLDEST; generation++) {
            pixels = paint(UPRIGHT, generation, null, look);
        }
        assertThat(at(pixels, 0, 0)).isEqualTo(PAPER.board());
        assertThat(at(pixels, 1, 0)).isEqualTo(PAPER.old());
    }

    @Test
    void lightCyclesMoveButNeverCoverALiveCell() {
        Palette neon = Theme.NEON.palette();
        Grid grid = Grid.torus(6, 6);
        BoardContent scene = BoardContent.of(World.of(Rule.LIFE, grid, Pattern.filled(grid.box())));
        int[] first = new int[100 * 100];
        int[] later = new int[100 * 100];

        painter.paint(scene, CLOSE, DrawOptions.plain(neon), OptionalDouble.of(0), first);
        painter.paint(scene, CLOSE, DrawOptions.plain(neon), OptionalDouble.of(1), later);

        assertThat(later).isNotEqualTo(first);
        assertThat(scene.alive().cells()).allMatch((Cell cell) -> at(later, cell.x(), cell.y()) == neon.alive());
    }

    private static int[] picture(Pattern pattern, Viewport viewport) {
        return BoardPainter.picture(World.of(Rule.LIFE, Topology.PLANE, pattern), viewport, PAPER);
    }

    private int[] paint(Pattern cells, int generation, Pattern before, DrawOptions look) {
        int[] pixels = new int[100 * 100];
        BoardContent scene = new BoardContent(
                Rule.LIFE, Topology.PLANE, Cells.of(cells), cells, BigInteger.valueOf(generation), before, List.of());
        painter.paint(scene, CLOSE, look, OptionalDouble.empty(), pixels);
        return pixels;
    }

    private static int at(int[] pixels, long x, long y) {
        return pixels[(int) (CLOSE.top(y) + 5) * 100 + (int) CLOSE.left(x) + 5];
    }

    @Test
    void aLoneObjectFarOutIsEnlarged() {
        Viewport view = Viewport.centredOn(Box.centred(1, 1), 0x1p-20, 40, 40);
        Palette palette = Theme.PAPER.palette();
        int[] pixels = BoardPainter.picture(Pictures.plane("OOO"), view, palette);
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == palette.alive()))
                .hasSize(4);
    }
}
