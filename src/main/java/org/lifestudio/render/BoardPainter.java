package org.lifestudio.render;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;

/** Turns a scene into ARGB pixels, row after row. One painter serves one view, whose ages and trails it keeps. */
public final class BoardPainter {
    private static final int DASH = 6;

    /** All that the faces depend on. A frame in which only the light cycles or the pointer move keeps them. */
    private record Subject(SampleGrid lattice, DrawOptions look, BoardContent scene) {}

    private final BlockColours faces = new BlockColours();
    private @Nullable Subject sampled;
    private int blocks;

    /** A still picture of a world. */
    public static int[] picture(World world, Viewport viewport, Palette palette) {
        int[] pixels = new int[viewport.width() * viewport.height()];
        new BoardPainter()
                .paint(BoardContent.of(world), viewport, DrawOptions.plain(palette), OptionalDouble.empty(), pixels);
        return pixels;
    }

    /** Light cycles ride, if the palette has any, when a time in seconds is given. */
    public void paint(BoardContent scene, Viewport viewport, DrawOptions look, OptionalDouble time, int[] pixels) {
        SampleGrid lattice = SampleGrid.over(viewport, scene.cells());
        Subject subject = new Subject(lattice, look, scene);
        if (!subject.equals(sampled)) {
            faces.update(lattice, scene, look);
            sampled = subject;
        }
        blocks = lattice.size();
        Box board = scene.topology().box();
        PixelAxis across = new PixelAxis(viewport.x(), viewport.scale(), lattice::column, board.x(), board.right());
        PixelAxis down = new PixelAxis(viewport.y(), viewport.scale(), lattice::row, board.y(), board.bottom());
        Raster raster = new Raster(pixels, across, down, faces, lattice.columns());
        raster.fill(look, viewport.scale());
        time.ifPresent(seconds -> LightCycles.paint(raster, look.palette().cycles(), seconds));
        if (scene.topology() instanceof Grid grid) {
            frame(raster, look.palette().border(), !grid.edges().equals(Edges.DEAD));
        }
    }

    /** Whether the last picture had a live cell in it. */
    public boolean showedLife() {
        return faces.anyAlive(blocks);
    }

    /** A solid line is a wall; a dashed one lets cells through. */
    private static void frame(Raster raster, int colour, boolean dashed) {
        PixelAxis across = raster.across();
        PixelAxis down = raster.down();
        if (across.start == across.end || down.start == down.end) {
            return;
        }
        for (int x = across.start - 1; x <= across.end; x++) {
            if (!dashed || (x - across.start + 1) / DASH % 2 == 0) {
                raster.blend(x, down.start - 1, colour, 1);
                raster.blend(x, down.end, colour, 1);
            }
        }
        for (int y = down.start; y < down.end; y++) {
            if (!dashed || (y - down.start + 1) / DASH % 2 == 0) {
                raster.blend(across.start - 1, y, colour, 1);
                raster.blend(across.end, y, colour, 1);
            }
        }
    }
}
